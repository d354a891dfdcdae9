#pragma once

#include "ui/document/live_run.h"
#include "ui/features/occupants/face_view.h"
#include "ui/features/occupants/inspector.h"
#include "ui/views/viewpoint.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Who the selected person is, and what has happened to them so far in the run.
class PersonPanel : public QWidget {
    Q_OBJECT

public:
    PersonPanel(Document& document, LiveRun& run);

signals:
    void viewpointChosen(earshot::Viewpoint viewpoint);

private:
    /// After the selected person, and round again; kNone if everyone is out.
    Index nextInside() const;
    void showPerson();
    void showMind(Index person);

    LiveRun& run_;
    QDoubleSpinBox* number_ = makeNumberBox({0, kMostPeople}, "", 0);
    QPushButton* next_inside_ = makeButton(tr("Next who is still inside"), "next-inside");
    QLabel* hint_ =
        makeLabel(tr("Click a person to see their trail in black, their route in purple, their sight zone in yellow, "
                     "their smell sensors as dots, the alarms that they hear in red, and who told them in blue."),
                  "note");
    QComboBox* viewpoint_ =
        makeChoice({tr("Free"), tr("Follow them"), tr("Through their eyes"), tr("From behind them")});
    QLabel* why_ = makeLabel({});
    FaceView* face_ = new FaceView;
    QLabel* temper_ = makeLabel({});
    QWidget* mind_ = sideBySide({face_, temper_});
    Inspector* inspector_;
    QWidget* facts_ = new QWidget;
    std::vector<QLabel*> values_;
};

}  // namespace earshot
