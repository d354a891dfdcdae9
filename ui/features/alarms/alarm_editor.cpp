#include "ui/features/alarms/alarm_editor.h"

#include <QVBoxLayout>

#include "ui/widgets/controls.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

AlarmEditor::AlarmEditor(Document& document) : document_(document) {
    QPushButton* to_all =
        makeButton(tr("Use this sound and level for all"), "apply-to-all", tr("For every alarm that sounds"));
    QLabel* heading = makeLabel({}, "heading");
    const auto show_heading = [heading] { heading->setText(inShownUnits(tr("Spectrum at 1 m (dB)"))); };
    show_heading();
    auto* box = new QVBoxLayout(this);
    box->setSpacing(5);
    box->addWidget(heading);
    box->addWidget(spectrum_);
    box->addWidget(to_all);

    connect(&ShownUnits::instance(), &ShownUnits::changed, heading, show_heading);
    connect(to_all, &QPushButton::clicked, this, &AlarmEditor::applyToAll);
    connect(&document, &Document::selectionChanged, this, &AlarmEditor::showSpectrum);
    connect(&document, &Document::worldChanged, this, &AlarmEditor::showSpectrum);
}

void AlarmEditor::applyToAll() {
    const Alarm model = document_.scene().alarms[document_.selectedAlarm()];
    document_.edit(tr("Change all alarms"), [&model](Scene& scene) {
        for (Alarm& alarm : scene.alarms) {
            if (alarm.isSounder() || (!alarm.strobe_cd && !alarm.shaker)) {
                assign(alarm, &Alarm::sound, model.sound);
                assign(alarm, &Alarm::level_dba, model.level_dba);
                assign(alarm, &Alarm::level_db, model.level_db);
                assign(alarm, &Alarm::rating, model.rating);
            }
        }
    });
}

void AlarmEditor::showSpectrum() {
    if (const World* world = document_.world().get()) {
        const auto found = std::ranges::find(world->sounders, document_.selectedAlarm(), &Sounder::alarm);
        const bool is_found = found != world->sounders.end();
        const bool is_silent_by_design = is_found && !world->scene.alarms[found->alarm].isSounder();
        spectrum_->setSpectrum(is_found ? found->thirds : ThirdOctaves{}, {},
                               is_silent_by_design ? tr("No sound") : tr("No sound: see Problems"));
    }
}

}  // namespace earshot
