#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// Edits the output of the selected alarm: its level as the datasheet states it, its sound, its strobe and its bed
/// shaker.
class AlarmSoundForm : public QWidget {
    Q_OBJECT

public:
    AlarmSoundForm(Document& document, const FieldForm<Alarm>::Finder& find);

    /// Fills the form with an alarm's values, without editing the scene.
    void showAlarm(const Alarm& alarm);

private:
    void fitDeviceAt(int index);
    void setLevel();
    void chooseSound(int index);
    void chooseRecording();

    Document& document_;
    /// The catalogue whose devices and tones the drop-down lists offer.
    Catalogue catalogue_;
    Alarm shown_;
    FieldForm<Alarm>* form_;
    FieldForm<Tone>* tone_form_;
    FieldForm<Alarm>* extras_;
    QComboBox* device_ = makeChoice();
    QDoubleSpinBox* level_ = makeNumberBox(kAlarmLevelRangeDb, "", 1);
    QComboBox* unit_;
    QComboBox* test_room_;
    QComboBox* kind_ = makeChoice();
    QPushButton* recording_;
};

}  // namespace earshot
