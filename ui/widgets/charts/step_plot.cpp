#include "ui/widgets/charts/step_plot.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <QAreaSeries>
#include <QLegendMarker>
#include <QLineSeries>

#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/charts/plot_style.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/round_step.h"

namespace earshot {
namespace {

void setRoundRange(QValueAxis& axis, double most, int ticks, double least_step = 1) {
    const double step = roundStep(std::max(least_step, most / ticks));
    // Going through a small range keeps the axis from laying out thousands of ticks on the way.
    axis.setRange(0, std::min(step, axis.tickInterval()));
    axis.setTickInterval(step);
    axis.setRange(0, step * std::ceil(most / step));
}

/// Steps closer together than a thousandth of the chart cannot be seen, and would only make an export large.
QList<QPointF> stepPoints(const std::vector<double>& times_s, const std::vector<double>& values) {
    QList<QPointF> points;
    for (Index i = 0; i < times_s.size(); ++i) {
        if (!points.empty()) {
            const QPointF last = points.back();
            if (i + 1 < times_s.size() &&
                (values[i] == last.y() || times_s[i + 1] - last.x() < times_s.back() / 1000)) {
                continue;
            }
            points.emplace_back(times_s[i], last.y());
        }
        points.emplace_back(times_s[i], values[i]);
    }
    return points;
}

/// Returns the points of a statistic over many runs, which is sampled at regular times and drawn without steps.
QList<QPointF> sampledPoints(const std::vector<double>& times_s, const std::vector<double>& values) {
    QList<QPointF> points;
    for (Index i = 0; i < times_s.size(); ++i) {
        if (i == 0 || i + 1 == times_s.size() || values[i] != values[i - 1] || values[i] != values[i + 1]) {
            points.emplace_back(times_s[i], values[i]);
        }
    }
    return points;
}

/// A line that lies wholly on earlier ones is dashed, each time more sparsely, so that all of them show.
QPen penOf(const TimeChart& chart, Index series) {
    const StepSeries& shown = chart.series[series];
    if (shown.is_reference) {
        return {QColor(shown.colour), 1, Qt::DashLine};
    }
    QPen pen(QColor(shown.colour), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const auto beneath = std::ranges::count_if(std::span(chart.series).first(series), [&](const StepSeries& other) {
        return !other.is_reference && other.values == shown.values;
    });
    if (beneath > 0) {
        constexpr double kPeriodWidths = 8;
        const double dash = kPeriodWidths / static_cast<double>(beneath + 1);
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({dash, kPeriodWidths - dash});
    }
    return pen;
}

}  // namespace

StepPlot::StepPlot(int value_ticks) : value_ticks_(value_ticks), time_axis_(makeAxis()), value_axis_(makeAxis()) {
    applyStyle(*this);
    time_axis_->setTitleText(tr("Time (s)"));
    time_axis_->setTickInterval(1);
    value_axis_->setTickInterval(1);
    addAxis(time_axis_, Qt::AlignBottom);
    addAxis(value_axis_, Qt::AlignLeft);
}

void StepPlot::addLine(const StepSeries& series) {
    auto* line = new QLineSeries;
    legend()->setFont(fontFor(series.name, legend()->font()));
    addSeries(line);
    line->attachAxis(time_axis_);
    line->attachAxis(value_axis_);
}

void StepPlot::addBand(const StepSeries& series, const std::vector<double>& times_s) {
    auto* band = new QAreaSeries;
    auto* upper = new QLineSeries(band);
    auto* lower = new QLineSeries(band);
    upper->replace(sampledPoints(times_s, series.high));
    lower->replace(sampledPoints(times_s, series.low));
    band->setUpperSeries(upper);
    band->setLowerSeries(lower);
    band->setPen(Qt::NoPen);
    band->setBrush(QColor::fromRgba(withOpacity(series.colour, 0.2)));
    addSeries(band);
    band->attachAxis(time_axis_);
    band->attachAxis(value_axis_);
    legend()->markers(band).front()->setVisible(false);
}

void StepPlot::setChart(const TimeChart& chart) {
    constexpr double kShortestS = 60;
    if (static_cast<Index>(series().size()) != chart.series.size()) {
        removeAllSeries();
        legend()->setVisible(chart.series.size() > 1);
        std::ranges::for_each(chart.series, [this](const StepSeries& added) { addLine(added); });
    }
    const double end_s = std::max(kShortestS, chart.times_s.empty() ? 0 : chart.times_s.back());
    double most = 1;
    for (const StepSeries& shown : chart.series) {
        most = std::max(most, chart.to_shown(std::ranges::max(shown.high.empty() ? shown.values : shown.high)));
    }
    value_axis_->setTitleText(chart.value_label.toHtmlEscaped());
    setRoundRange(*time_axis_, end_s, size().width() > 0 && size().width() < 300 ? 3 : 10);
    value_axis_->setLabelFormat(chart.least_step < 1 ? "%g" : "%.0f");
    setRoundRange(*value_axis_, std::min(most * 1.01, chart.most_drawn), value_ticks_, chart.least_step);
    for (Index i = 0; i < chart.series.size(); ++i) {
        const StepSeries& shown = chart.series[i];
        std::vector<double> values = shown.values;
        std::ranges::transform(values, values.begin(), chart.to_shown);
        const QList<QPointF> whole_width{{0, values.back()}, {time_axis_->max(), values.back()}};
        const auto points = shown.low.empty() ? stepPoints : sampledPoints;
        auto* line = static_cast<QLineSeries*>(series()[static_cast<qsizetype>(i)]);
        line->setName(shown.name.toHtmlEscaped());
        line->setPen(penOf(chart, i));
        line->replace(shown.is_reference ? whole_width : points(chart.times_s, values));
        if (!shown.low.empty()) {
            addBand(shown, chart.times_s);
        }
    }
}

}  // namespace earshot
