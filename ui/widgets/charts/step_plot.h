#pragma once

#include <QChart>
#include <QValueAxis>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Draws a TimeChart, for the window and for export alike. Private to this folder, which alone knows Qt Charts.
class StepPlot : public QChart {
public:
    /// About `value_ticks` labels fit on the value axis.
    explicit StepPlot(int value_ticks);

    /// A chart with bands can be set only once.
    void setChart(const TimeChart& chart);

private:
    void addLine(const StepSeries& series);
    void addBand(const StepSeries& series, const std::vector<double>& times_s);

    int value_ticks_;
    QValueAxis* time_axis_;
    QValueAxis* value_axis_;
};

}  // namespace earshot
