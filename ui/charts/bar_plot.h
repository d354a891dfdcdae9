#pragma once

#include <QChart>

#include "ui/charts/chart_data.h"

class QBarCategoryAxis;
class QBarSeries;
class QValueAxis;

namespace earshot {

/// Private to this folder.
class BarPlot : public QChart {
public:
    /// About this many lines of the grid go up the chart.
    explicit BarPlot(int lines);

    void setChart(const BarChart& chart);

private:
    int lines_;
    BarChart shown_;
    QBarSeries* bars_;
    QBarCategoryAxis* categories_;
    QValueAxis* values_;
};

}  // namespace earshot
