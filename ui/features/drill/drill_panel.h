#pragma once

#include "ui/document/live_run.h"
#include "ui/forms/field_form.h"
#include "ui/views/viewpoint.h"

namespace earshot {

/// Whom the user will be in a drill, its start and stop, its keys, and its debrief.
class DrillPanel : public QWidget {
    Q_OBJECT

public:
    DrillPanel(Document& document, LiveRun& run);

    Viewpoint viewpoint() const { return view_->currentIndex() == 0 ? Viewpoint::Behind : Viewpoint::Eyes; }
    void switchViewpoint() { view_->setCurrentIndex(1 - view_->currentIndex()); }
    /// Says why nothing can be heard.
    void showSoundFault(const QString& cause);

signals:
    void viewpointChanged();

private:
    Index chosenPerson() const { return static_cast<Index>(person_->value()) - 1; }
    void showRun();
    void showDebrief();

    LiveRun& run_;
    QDoubleSpinBox* person_ = makeNumberBox({1, kMostPeople}, "", 0);
    QLabel* who_ = makeLabel({}, "note");
    QComboBox* view_ = makeChoice({tr("Third person"), tr("First person")});
    FieldForm<Settings>* limit_;
    QPushButton* start_ = makeButton({}, "start-drill");
    QLabel* keys_ = makeLabel(tr("Get out, and on to the safe zone if there is one, before the clock runs down.\n\nW "
                                 "and S, or ↑ and ↓: walk\n← and →, or drag: turn\nA and D: step aside\nShift: run\nE: "
                                 "use what is at hand\nV: change the view\nSpace: pause\nEsc: give up"),
                              "note");
    QLabel* sound_ = makeLabel({}, "note");
    QWidget* debrief_ = new QWidget;
    QLabel* verdict_ = makeLabel({});
    QLabel* well_ = makeLabel({});
    QLabel* badly_ = makeLabel({});
};

}  // namespace earshot
