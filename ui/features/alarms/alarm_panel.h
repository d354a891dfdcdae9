#pragma once

#include "ui/features/alarms/alarm_sound_form.h"
#include "ui/widgets/spectrum_view.h"

namespace earshot {

/// Edits the selected alarm's position, aim, sound and level, and shows its spectrum.
class AlarmPanel : public QWidget {
    Q_OBJECT

public:
    explicit AlarmPanel(Document& document);

private:
    Alarm* selectedIn(Scene& scene) const;
    void addPlaceRows();
    void applyToAll();
    void showAlarm();
    void showSpectrum();

    Document& document_;
    QComboBox* alarms_ = makeChoice();
    QLabel* hint_ = makeLabel({}, "note");
    QWidget* details_ = new QWidget;
    FieldForm<Alarm>* form_;
    AlarmSoundForm* sound_form_;
    QComboBox* storey_ = makeChoice();
    SpectrumView* spectrum_ = new SpectrumView;
};

}  // namespace earshot
