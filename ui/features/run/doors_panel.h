#pragma once

#include "ui/document/live_run.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Tabulates and charts the flow through each door and stair end up to the displayed moment, and edits the chosen
/// door's initial state and timed changes.
class DoorsPanel : public QWidget {
    Q_OBJECT

public:
    DoorsPanel(Document& document, const LiveRun& run);

private:
    QWidget* makeEditors();
    /// The portal and the door of the chosen row; kNone and null if there is none.
    Index chosenPortal() const;
    const Door* chosenDoor() const;
    void showDoors();
    void showChosen();

    Document& document_;
    const LiveRun& run_;
    /// The portal of each row of the table.
    std::vector<Index> portals_;
    DataTable* table_;
    TimeChartView* chart_ = new TimeChartView;
    QComboBox* initial_state_ = makeChoice();
    QWidget* editors_;
    QTimer timer_;
};

}  // namespace earshot
