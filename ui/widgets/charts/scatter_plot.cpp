#include "ui/widgets/charts/scatter_plot.h"

#include <QLineSeries>
#include <QScatterSeries>

#include "ui/widgets/charts/plot_style.h"
#include "ui/widgets/round_step.h"

namespace earshot {
namespace {

QXYSeries* seriesFor(const ScatterSeries& series) {
    if (series.is_joined) {
        auto* line = new QLineSeries;
        line->setPen(QPen(QColor(series.colour), 2));
        line->setPointsVisible(series.points.size() > 2);
        line->setMarkerSize(4);
        return line;
    }
    auto* dots = new QScatterSeries;
    dots->setPen(Qt::NoPen);
    dots->setBrush(QColor::fromRgba(series.colour));
    dots->setMarkerSize(series.points.size() > 50 ? 6 : 9);
    return dots;
}

}  // namespace

ScatterPlot::ScatterPlot(const ScatterChart& chart) {
    applyStyle(*this);
    QPointF most(1, 1);
    for (const ScatterSeries& shown : chart.series) {
        QXYSeries* drawn = seriesFor(shown);
        drawn->setName(shown.name.toHtmlEscaped());
        drawn->replace(shown.points);
        addSeries(drawn);
        for (const QPointF point : shown.points) {
            most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
        }
    }
    for (const auto& [label, end, side] :
         {std::tuple{chart.x_label, most.x(), Qt::AlignBottom}, {chart.y_label, most.y(), Qt::AlignLeft}}) {
        QValueAxis* axis = makeAxis();
        const double step = roundStep(end / 10);
        axis->setLabelFormat("%g");
        axis->setTitleText(label.toHtmlEscaped());
        axis->setTickInterval(step);
        addAxis(axis, side);
        for (QAbstractSeries* drawn : series()) {
            drawn->attachAxis(axis);
        }
        axis->setRange(0, step * std::ceil(1.01 * end / step));
    }
}

}  // namespace earshot
