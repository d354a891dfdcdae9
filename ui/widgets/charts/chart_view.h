#pragma once

#include <QWidget>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

class BarPlot;
class StepPlot;

class ChartView : public QWidget {
public:
    ChartView();

    void setChart(const TimeChart& chart);
    QSize sizeHint() const override { return {500, 160}; }

private:
    StepPlot* plot_;
};

/// Shows a chart of any kind that seldom changes.
class AnyChartView : public QWidget {
public:
    void setChart(const Chart& chart);

    QSize sizeHint() const override { return {500, 160}; }
};

class BarChartView : public QWidget {
public:
    BarChartView();

    void setChart(const BarChart& chart);
    QSize sizeHint() const override { return {500, 160}; }

private:
    BarPlot* plot_;
};

}  // namespace earshot
