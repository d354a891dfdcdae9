#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

class QBarCategoryAxis;
class QAbstractBarSeries;
class QValueAxis;

namespace earshot {

/// Draws a BarChart with Qt Charts. This class is private to its folder.
class BarPlot : public QChart {
public:
    /// `lines` is the approximate number of grid lines on the value axis.
    explicit BarPlot(int lines, BarShape shape = {});

    /// Shows a chart, which must have the shape that the plot was made with.
    void setChart(const BarChart& chart);

private:
    int lines_;
    BarChart shown_;
    QAbstractBarSeries* bars_;
    QBarCategoryAxis* categories_;
    QValueAxis* values_;
};

}  // namespace earshot
