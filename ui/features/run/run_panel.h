#pragma once

#include <QAction>
#include <QSlider>
#include <QTimer>

#include "ui/document/live_run.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/verdict_label.h"

namespace earshot {

/// Play, pause, step, reset, speed and the time slider, with the run's counts and its chart.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    RunPanel(Document& document, LiveRun& run);

    /// For the menus.
    QList<QAction*> runActions() const { return {play_, step_, reset_}; }
    QList<QAction*> exportActions() const { return exports_; }

private:
    void addRunActions();
    void addExportActions();
    QLayout* makeControls();
    QLayout* makeCounts();
    void exportChartAs(const QString& ending);
    void exportResults();
    void showControls();
    void showTime();
    void showProgress();

    Document& document_;
    LiveRun& run_;
    QAction* play_ = new QAction(this);
    QAction* step_ = new QAction(icon("step"), tr("&Step one second"), this);
    QAction* reset_ = new QAction(icon("reset"), tr("&Reset"), this);
    QList<QAction*> exports_;
    QLabel* clock_ = makeLabel({}, "figure");
    /// By Status.
    std::array<QLabel*, 5> counts_{};
    VerdictLabel* verdict_ = new VerdictLabel;
    QSlider* time_ = new QSlider(Qt::Horizontal);
    ChartView* chart_ = new ChartView;
    /// Drawing the chart for every snapshot would slow the 3D view.
    QTimer progress_timer_;
};

}  // namespace earshot
