#include "ui/features/alarms/alarm_panel.h"

#include <QToolTip>
#include <QVBoxLayout>

namespace earshot {

AlarmPanel::AlarmPanel(Document& document)
    : document_(document),
      form_(new FieldForm<Alarm>(document, [this](Scene& scene) { return selectedIn(scene); })),
      sound_form_(new AlarmSoundForm(document, [this](Scene& scene) { return selectedIn(scene); })) {
    addPlaceRows();
    QPushButton* to_all =
        makeButton(tr("Use this sound and level for all"), "apply-to-all", tr("For every alarm that sounds"));
    connect(to_all, &QPushButton::clicked, this, &AlarmPanel::applyToAll);

    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->setSpacing(5);
    details->addWidget(form_);
    details->addWidget(sound_form_);
    details->addWidget(makeLabel(tr("Spectrum at 1 m (dB)"), "heading"));
    details->addWidget(spectrum_);
    details->addWidget(to_all);

    alarms_->setObjectName("alarms");
    alarms_->setPlaceholderText(tr("No alarm selected"));
    hint_->setText(
        tr("Click an alarm in the view to edit it, drag it to move it, or drag its handle to aim it. To place a new "
           "one, choose Add alarm and "
           "click on a floor."));
    hint_->setWordWrap(true);
    auto* box = new QVBoxLayout(this);
    box->addWidget(alarms_);
    box->addWidget(hint_);
    box->addWidget(details_);
    box->addStretch(1);

    connect(alarms_, &QComboBox::activated, this,
            [this](int index) { document_.selectAlarm(static_cast<Index>(index)); });
    connect(&document, &Document::sceneChanged, this, &AlarmPanel::showAlarm);
    connect(&document, &Document::selectionChanged, this, &AlarmPanel::showAlarm);
    connect(&document, &Document::selectionChanged, this, &AlarmPanel::showSpectrum);
    connect(&document, &Document::worldChanged, this, &AlarmPanel::showSpectrum);
    showAlarm();
}

Alarm* AlarmPanel::selectedIn(Scene& scene) const {
    return document_.selectedAlarm() == kNone ? nullptr : &scene.alarms[document_.selectedAlarm()];
}

void AlarmPanel::addPlaceRows() {
    form_->add(&Alarm::id, [this](const std::string& id) {
        const Index holder = indexOf(document_.scene().alarms, id);
        if (!id.empty() && (holder == kNone || holder == document_.selectedAlarm())) {
            return true;
        }
        showAlarm();
        QToolTip::showText(form_->mapToGlobal(QPoint(form_->width() / 3, 0)),
                           tr("Each alarm needs a name of its own."));
        return false;
    });
    form_->addCustom(tr("Storey"), storey_);
    form_->add(&Alarm::at);
    form_->add(&Alarm::height_m);
    form_->add(&Alarm::facing_deg);
    form_->add(&Alarm::tilt_deg);
    form_->add(&Alarm::start_s);
    connect(storey_, &QComboBox::activated, this, [this](int index) {
        const std::string id = document_.scene().storeys[static_cast<Index>(index)].id;
        form_->change(tr("Change storey"), [&id](Alarm& alarm) { assign(alarm, &Alarm::storey, id); });
    });
}

void AlarmPanel::applyToAll() {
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

void AlarmPanel::showAlarm() {
    const Scene& scene = document_.scene();
    const Index selected = document_.selectedAlarm();
    setItems(*alarms_, idsOf(scene.alarms), selected);
    hint_->setVisible(selected == kNone);
    details_->setVisible(selected != kNone);
    if (selected == kNone) {
        return;
    }
    const Alarm& alarm = scene.alarms[selected];
    form_->showObject(alarm);
    setItems(*storey_, idsOf(scene.storeys), scene.findStorey(alarm.storey));
    sound_form_->showAlarm(alarm);
}

void AlarmPanel::showSpectrum() {
    if (const World* world = document_.world().get()) {
        const auto found = std::ranges::find(world->sounders, document_.selectedAlarm(), &Sounder::alarm);
        const bool is_found = found != world->sounders.end();
        const bool is_silent_by_design = is_found && !world->scene.alarms[found->alarm].isSounder();
        spectrum_->setSpectrum(is_found ? found->thirds : ThirdOctaves{}, {},
                               is_silent_by_design ? tr("No sound") : tr("No sound: see Problems"));
    }
}

}  // namespace earshot
