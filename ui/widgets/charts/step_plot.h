#pragma once

#include <QChart>
#include <QValueAxis>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Draws a TimeChart with Qt Charts, on screen or for export. This class is private to its folder.
class StepPlot : public QChart {
public:
    /// About `value_ticks` labels fit on the value axis.
    explicit StepPlot(int value_ticks);

    /// Shows a chart. If it has bands, this may be called only once.
    void setChart(const TimeChart& chart);

private:
    void addLine(const StepSeries& series);
    void addBand(const StepSeries& series, const std::vector<double>& times_s);

    int value_ticks_;
    QValueAxis* time_axis_;
    QValueAxis* value_axis_;
};

}  // namespace earshot
