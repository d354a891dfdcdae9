#pragma once

#include "ui/document/live_run.h"
#include "ui/features/occupants/face_view.h"
#include "ui/features/occupants/inspector.h"
#include "ui/views/camera_mode.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Selects an occupant, and shows who they are and what has happened to them so far in the run.
class PersonPanel : public QWidget {
    Q_OBJECT

public:
    PersonPanel(Document& document, LiveRun& run);

signals:
    /// The camera is to be free, to follow the selected occupant, or to look from or behind their eyes.
    void cameraModeChosen(earshot::CameraMode camera_mode);

private:
    void showPerson();
    void showEmotion(Index person);

    LiveRun& run_;
    QDoubleSpinBox* number_ = makeNumberBox({0, kMaxPeople}, "", 0);
    QPushButton* next_inside_ = makeButton(tr("Next still inside"), "next-inside");
    QLabel* hint_ =
        makeLabel(tr("The view shows their trail in black, their route in purple, their sight zone in amber, "
                     "their smell sensors as dots, the alarms that they hear in red, and who told them in blue."),
                  "note");
    QComboBox* camera_mode_ =
        makeChoice({tr("Free"), tr("Follow them"), tr("Through their eyes"), tr("From behind them")});
    QLabel* who_and_where_ = makeLabel({}, "heading");
    QLabel* why_inside_ = makeLabel({});
    FaceView* face_ = new FaceView;
    QLabel* personality_ = makeLabel({});
    QWidget* emotion_row_ = sideBySide({face_, personality_});
    Inspector* inspector_;
    QWidget* facts_ = new QWidget;
    std::vector<QLabel*> values_;
};

}  // namespace earshot
