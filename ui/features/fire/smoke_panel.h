#pragma once

#include "ui/forms/run_watcher.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Tabulates each room's time to untenable conditions (its ASET) beside the time at which its last occupant left (its
/// RSET), and the margin between them.
class SmokePanel : public RunWatcher {
    Q_OBJECT

public:
    explicit SmokePanel(const LiveRun& run);

protected:
    void showRun() override;

private:
    const LiveRun& run_;
    QLabel* summary_ = makeLabel({});
    DataTable* table_ = new DataTable({tr("Room"), tr("Storey"), tr("Untenable (s)"), tr("By"), tr("Last left (s)"),
                                       tr("Margin (s)"), tr("Inside"), tr("Note")});
};

}  // namespace earshot
