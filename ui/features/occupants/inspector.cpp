#include "ui/features/occupants/inspector.h"

#include <QVBoxLayout>

#include "ui/features/occupants/inspector_text.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// Whether a group has the same index in the scene as in the run, which may be of an earlier scene.
bool isGroupInPlace(const World& world, Index group, const Scene& scene) {
    return group < scene.groups.size() && scene.groups[group].id == world.scene.groups[group].id;
}

}  // namespace

Inspector::Inspector(Document& document, const LiveRun& run)
    : RunWatcher(run),
      document_(document),
      run_(run),
      own_senses_(new PropertyForm(document, [this] { return ownSenses(); })) {
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSpacing(2);
    timeline_ = addText(tr("Timeline"), "timeline");
    cues_ = addText(tr("Cues"), "cues");
    beliefs_ = addText(tr("Beliefs"), "beliefs");
    path_ = addText(tr("Path through the tree"), "path");
    sees_ = addText(tr("Sees now"), "sees");
    hears_ = addText(tr("At their ear"), "hears");
    box->addWidget(spectrum_);
    box->addWidget(makeLabel(tr("Their own senses"), "heading"));
    box->addWidget(own_senses_);
    connect(&run, &LiveRun::personSelected, own_senses_, &PropertyForm::refreshSoon);
    connect(&run, &LiveRun::personSelected, this, &Inspector::refreshSoon);
}

QLabel* Inspector::addText(const QString& heading, const QString& name) {
    QLabel* text = makeLabel({});
    text->setObjectName("inspector-" + name);
    text->setWordWrap(true);
    layout()->addWidget(makeLabel(heading, "heading"));
    layout()->addWidget(text);
    return text;
}

FormContents Inspector::ownSenses() const {
    const Traits* traits =
        run_.selectedPerson() != kNone ? &run_.snapshot()->world->traits[run_.selectedPerson()] : nullptr;
    if (traits == nullptr || !isGroupInPlace(*run_.snapshot()->world, traits->group, document_.scene())) {
        return {};
    }
    const Index group = traits->group;
    const int number = static_cast<int>(traits->number) + 1;
    const std::vector<Individual>& all = document_.scene().groups[group].individuals;
    const auto position = static_cast<Index>(std::ranges::find(all, number, &Individual::number) - all.begin());
    return {
        .items = {{ItemKind::Group, group}},
        .root = {"individuals", std::to_string(position + 1)},
        .keys = {"sight_range_m", "sight_angle_deg", "smell_range_m", "sight_trust", "hearing_trust", "smell_trust"},
        .add_root = [group, number, position](Scene& scene) {
            if (std::vector<Individual>& own = scene.groups[group].individuals; position == own.size()) {
                own.push_back({number});
            }
        }};
}

void Inspector::showRun() {
    const Index person = run_.selectedPerson();
    if (person == kNone) {
        return;
    }
    const std::shared_ptr<const Frame> frame = run_.frame();
    const RunMoment moment{*run_.snapshot()->world, run_.snapshot()->state, *frame};
    const InspectorText text = inspectorTextOf(moment, person);
    sees_->setText(text.sees);
    cues_->setText(text.cues);
    beliefs_->setText(text.beliefs);
    path_->setText(text.path);
    timeline_->setText(text.timeline);
    const EarReading ear = earReadingAt(moment, person);
    const QString level = ear.margin_db > 0 ? tr("%1 dBA, %2 dB above what they need awake")
                                            : tr("%1 dBA, %2 dB short of what they need");
    hears_->setText(ear.level_dba > 0 ? level.arg(ear.level_dba, 0, 'f', 0).arg(std::abs(ear.margin_db), 0, 'f', 1)
                                      : tr("No sound of an alarm"));
    spectrum_->setSpectrum(ear.signal,
                           {{tr("Needed"), ear.needed, kFailColour, Qt::SolidLine},
                            {tr("Audiogram"), ear.threshold, kForeground, Qt::DashLine}},
                           {});
}

}  // namespace earshot
