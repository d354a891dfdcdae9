#include "ui/features/occupants/inspector.h"

#include <QVBoxLayout>

#include "ui/features/occupants/inspector_text.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// Each sense value that an individual can have, paired with the group's value that it overrides.
constexpr std::array<std::pair<std::optional<double> Individual::*, double Senses::*>, 6> kSenseOverrides{
    {{&Individual::sight_range_m, &Senses::sight_range_m},
     {&Individual::sight_angle_deg, &Senses::sight_angle_deg},
     {&Individual::smell_range_m, &Senses::smell_range_m},
     {&Individual::sight_trust, &Senses::sight_trust},
     {&Individual::hearing_trust, &Senses::hearing_trust},
     {&Individual::smell_trust, &Senses::smell_trust}}};

/// Whether a group has the same index in the scene as in the run, which may be of an earlier scene.
bool isGroupInPlace(const World& world, Index group, const Scene& scene) {
    return group < scene.groups.size() && scene.groups[group].id == world.scene.groups[group].id;
}

}  // namespace

Inspector::Inspector(Document& document, const LiveRun& run)
    : RunWatcher(run),
      document_(document),
      run_(run),
      overrides_(new FieldForm<Individual>(document, [this](Scene& scene) { return entryIn(scene); })) {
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
    box->addWidget(overrides_);
    overrides_->setObjectName("own-senses");
    for (const auto& [own, group_value] : kSenseOverrides) {
        QWidget* editor = overrides_->add(own);
        editor->setObjectName("own-" + editor->objectName());
    }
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

Individual* Inspector::entryIn(Scene& scene) const {
    const Traits* traits =
        run_.selectedPerson() != kNone ? &run_.snapshot()->world->traits[run_.selectedPerson()] : nullptr;
    if (traits == nullptr || !isGroupInPlace(*run_.snapshot()->world, traits->group, scene)) {
        return nullptr;
    }
    std::vector<Individual>& all = scene.groups[traits->group].individuals;
    const int number = static_cast<int>(traits->number) + 1;
    const auto found = std::ranges::find(all, number, &Individual::number);
    return found != all.end() ? &*found : &all.emplace_back(Individual{number});
}

void Inspector::showSenseOverrides(const Traits& traits) {
    if (!isGroupInPlace(*run_.snapshot()->world, traits.group, document_.scene())) {
        return;
    }
    const Group& group = document_.scene().groups[traits.group];
    const auto found = std::ranges::find(group.individuals, static_cast<int>(traits.number) + 1, &Individual::number);
    overrides_->showObject(found != group.individuals.end() ? *found : Individual{});
    for (const auto& [own, group_value] : kSenseOverrides) {
        overrides_->showDefault(own, group.senses.*group_value);
    }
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
    showSenseOverrides(moment.world.traits[person]);
}

}  // namespace earshot
