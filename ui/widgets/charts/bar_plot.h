#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

class QBarCategoryAxis;
class QAbstractBarSeries;
class QValueAxis;

namespace earshot {

/// Private to this folder.
class BarPlot : public QChart {
public:
    /// About this many lines of the grid go up the chart.
    explicit BarPlot(int lines, BarShape shape = {});

    /// It must have the shape that the plot was made with.
    void setChart(const BarChart& chart);

private:
    int lines_;
    BarChart shown_;
    QAbstractBarSeries* bars_;
    QBarCategoryAxis* categories_;
    QValueAxis* values_;
};

}  // namespace earshot
