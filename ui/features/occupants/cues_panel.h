#pragma once

#include "ui/forms/run_watcher.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Charts the first cue by which each occupant became aware of the emergency.
class CuesPanel : public RunWatcher {
    Q_OBJECT

public:
    CuesPanel(const Document& document, const LiveRun& run);

protected:
    void showRun() override;

private:
    BarChart chart() const;

    const LiveRun& run_;
    BarChartView* view_ = new BarChartView;
    QPushButton* export_ =
        makeButton(tr("Export…"), "export-cues", tr("As PNG, SVG, PDF or CSV, by the name's ending"));
};

}  // namespace earshot
