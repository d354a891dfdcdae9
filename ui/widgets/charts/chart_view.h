#pragma once

#include <QWidget>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

class BarPlot;
class StepPlot;

/// A widget that shows a TimeChart and is cheap to update during a run.
class TimeChartView : public QWidget {
public:
    TimeChartView();

    /// Shows new data in the existing plot.
    void setChart(const TimeChart& chart);
    QSize sizeHint() const override { return {500, 160}; }

private:
    StepPlot* plot_;
};

/// A widget that shows a chart of any kind that seldom changes.
class AnyChartView : public QWidget {
public:
    /// Replaces the plot with a new one for this chart.
    void setChart(const Chart& chart);

    QSize sizeHint() const override { return {500, 160}; }
};

/// A widget that shows vertical, unstacked bars and is cheap to update during a run.
class BarChartView : public QWidget {
public:
    BarChartView();

    /// Shows new data in the existing plot.
    void setChart(const BarChart& chart);
    QSize sizeHint() const override { return {500, 160}; }

private:
    BarPlot* plot_;
};

}  // namespace earshot
