#include "ui/features/drill/drill_panel.h"

#include <QVBoxLayout>

#include "core/assessment/egress/debrief.h"
#include "ui/forms/property_form.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

QString remarksText(const std::vector<std::string>& remarks) {
    QStringList lines;
    for (const std::string& remark : remarks) {
        lines << "• " + inShownUnits(toQt(remark));
    }
    return lines.isEmpty() ? DrillPanel::tr("Nothing.") : lines.join('\n');
}

}  // namespace

DrillPanel::DrillPanel(Document& document, LiveRun& run) : run_(run) {
    person_->setObjectName("drill-person");
    person_->setToolTip(tr("You take their place, speed and hearing. You can also click someone in the view."));
    view_->setObjectName("drill-view");
    verdict_->setObjectName("drill-verdict");
    done_well_->setObjectName("drill-well");
    done_badly_->setObjectName("drill-badly");
    auto* choices = new QWidget;
    QFormLayout* form = makeForm(choices);
    addRow(*form, tr("You are"), person_);
    addRow(*form, tr("View"), view_);
    lineUpWithProperties(*form);
    auto* time_limit = new PropertyForm(document, ItemKind::Scene, {"drill_s"}, {"settings"});
    for (QLabel* label : {description_, keys_, sound_, verdict_, done_well_, done_badly_}) {
        label->setWordWrap(true);
    }
    auto* remarks = new QVBoxLayout(debrief_);
    remarks->setContentsMargins({});
    for (QLabel* label : {makeLabel(tr("Debrief"), "heading"), verdict_, makeLabel(tr("Done well"), "heading"),
                          done_well_, makeLabel(tr("Done badly"), "heading"), done_badly_}) {
        remarks->addWidget(label);
    }
    auto* box = new QVBoxLayout(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{choices, time_limit, description_, start_, debrief_, keys_, sound_}) {
        box->addWidget(part);
    }
    box->addStretch(1);

    connect(person_, &QDoubleSpinBox::valueChanged, this, [this] { run_.selectPerson(chosenPerson()); });
    connect(view_, &QComboBox::currentIndexChanged, this, &DrillPanel::cameraModeChanged);
    connect(start_, &QPushButton::clicked, this,
            [this] { run_.isDrillUnderWay() ? run_.reset() : run_.startDrill(chosenPerson()); });
    connect(&run, &LiveRun::personSelected, this, &DrillPanel::showRun);
    connect(&run, &LiveRun::changed, this, &DrillPanel::showRun);
    showRun();
}

void DrillPanel::showSoundFault(const QString& cause) {
    sound_->setText(tr("The drill is silent, so read what you hear in the view. %1").arg(cause));
}

void DrillPanel::showRun() {
    const Snapshot* snapshot = run_.snapshot().get();
    const Index people = snapshot != nullptr ? snapshot->state.people.size() : 0;
    const bool is_under_way = run_.isDrillUnderWay();
    if (const auto most = static_cast<double>(std::max<Index>(1, people)); person_->maximum() != most) {
        const QSignalBlocker blocker(person_);
        person_->setMaximum(most);
    }
    if (run_.selectedPerson() != kNone) {
        showNumber(*person_, static_cast<double>(run_.selectedPerson() + 1));
    }
    person_->setEnabled(!is_under_way);
    start_->setEnabled(run_.canRun() && people > 0 && !run_.isWaitingToRun());
    start_->setText(is_under_way ? tr("Give up") : tr("Start the drill"));
    if (snapshot != nullptr && people > 0 && run_.canRun()) {
        const Traits& traits = snapshot->world->traits[chosenPerson()];
        description_->setText(
            tr("In the group %1: %2; hearing loss: %3.")
                .arg(toQt(snapshot->world->scene.groups[traits.group].id), listenerText(traits.listener),
                     traits.hearing == HearingClass::Normal ? tr("none") : toQt(nameOf(traits.hearing))));
    } else {
        description_->setText(tr("A drill needs a scene with people and no errors."));
    }
    showDebrief();
}

void DrillPanel::showDebrief() {
    const bool is_over = run_.drill() != nullptr && !run_.isDrillUnderWay();
    debrief_->setVisible(is_over);
    keys_->setVisible(!is_over);
    if (is_over) {
        const Debrief debrief = debriefOf(*run_.snapshot()->world, run_.snapshot()->state, *run_.drill());
        verdict_->setText(toQt(debrief.verdict));
        done_well_->setText(remarksText(debrief.well));
        done_badly_->setText(remarksText(debrief.badly));
    }
}

}  // namespace earshot
