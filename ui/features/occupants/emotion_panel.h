#pragma once

#include "ui/forms/run_watcher.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Charts the occupants' mean fear, hope or speed against time, by personality type.
class EmotionPanel : public RunWatcher {
    Q_OBJECT

public:
    EmotionPanel(const Document& document, const LiveRun& run);

protected:
    void showRun() override;

private:
    TimeChart chart() const;

    const LiveRun& run_;
    TimeChartView* view_ = new TimeChartView;
    QComboBox* measure_ = makeChoice({tr("Fear"), tr("Hope"), tr("Speed")});
    QLabel* note_ = makeLabel({}, "note");
    QPushButton* export_ =
        makeButton(tr("Export…"), "export-emotion", tr("As PNG, SVG, PDF or CSV, by the name's ending"));
};

}  // namespace earshot
