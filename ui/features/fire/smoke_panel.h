#pragma once

#include "ui/forms/run_watcher.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Each room's time to untenable conditions, beside the time when its last person left.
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
