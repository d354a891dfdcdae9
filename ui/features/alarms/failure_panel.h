#pragma once

#include "ui/document/live_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Tabulates the rooms that would fail the audibility rules if any one alarm failed. Choosing an alarm leaves it out of
/// the floor map.
class FailurePanel : public QWidget {
    Q_OBJECT

public:
    FailurePanel(const LiveCoverage& coverage, LiveMap& map);

private:
    void leaveOut(Index alarm);
    void showFailures();

    const LiveCoverage& coverage_;
    LiveMap& map_;
    DataTable* table_;
    QPushButton* restore_;
};

}  // namespace earshot
