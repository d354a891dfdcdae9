#pragma once

#include "ui/document/live_run.h"
#include "ui/views/camera_mode.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Starts and stops a drill, in which the user steers one occupant. It also lists the keys and shows the debrief.
class DrillPanel : public QWidget {
    Q_OBJECT

public:
    DrillPanel(Document& document, LiveRun& run);

    /// The camera that is chosen for the drill: third person or first person.
    CameraMode cameraMode() const { return view_->currentIndex() == 0 ? CameraMode::Behind : CameraMode::Eyes; }
    /// Switches between the third-person and first-person cameras.
    void switchCameraMode() { view_->setCurrentIndex(1 - view_->currentIndex()); }
    /// Tells the user why the drill's sound cannot be played.
    void showSoundFault(const QString& cause);

signals:
    /// The other camera has been chosen.
    void cameraModeChanged();

private:
    Index chosenPerson() const { return static_cast<Index>(person_->value()) - 1; }
    void showRun();
    void showDebrief();

    LiveRun& run_;
    QDoubleSpinBox* person_ = makeNumberBox({1, kMaxPeople}, "", 0);
    QLabel* description_ = makeLabel({}, "note");
    QComboBox* view_ = makeChoice({tr("Third person"), tr("First person")});
    QPushButton* start_ = makeButton({}, "start-drill");
    QLabel* keys_ = makeLabel(tr("Get out, and on to the safe zone if there is one, before the clock runs down.\n\nW "
                                 "and S, or ↑ and ↓: walk\n← and →, or drag: turn\nA and D: step aside\nShift: run\nE: "
                                 "use what is at hand\nV: change the view\nSpace: pause\nEsc: give up"),
                              "note");
    QLabel* sound_ = makeLabel({}, "note");
    QWidget* debrief_ = new QWidget;
    QLabel* verdict_ = makeLabel({});
    QLabel* done_well_ = makeLabel({});
    QLabel* done_badly_ = makeLabel({});
};

}  // namespace earshot
