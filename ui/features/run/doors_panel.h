#pragma once

#include "ui/document/live_run.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// The flow through each door and stair end up to the moment shown, and the states of the one that is chosen.
class DoorsPanel : public QWidget {
    Q_OBJECT

public:
    DoorsPanel(Document& document, const LiveRun& run);

private:
    QWidget* makeEditors();
    /// kNone and null if there is none.
    Index chosenPortal() const;
    const Door* chosenDoor() const;
    void showDoors();
    void showChosen();

    Document& document_;
    const LiveRun& run_;
    /// By row.
    std::vector<Index> portals_;
    DataTable* table_;
    ChartView* chart_ = new ChartView;
    QComboBox* first_state_ = makeChoice();
    QWidget* editors_;
    QTimer timer_;
};

}  // namespace earshot
