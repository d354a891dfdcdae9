#include "ui/widgets/charts/bar_plot.h"

#include <numeric>

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QStackedBarSeries>

#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/charts/plot_style.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/round_step.h"

namespace earshot {

namespace {

QAbstractBarSeries* barsOfShape(BarShape shape) {
    if (shape.is_horizontal) {
        return shape.is_stacked ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries)
                                : new QHorizontalBarSeries;
    }
    return shape.is_stacked ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries;
}

/// The rows that are drawn, in the order of the axis, which runs upward when it is at the side.
QList<qsizetype> rowsDrawn(const BarChart& chart) {
    QList<qsizetype> rows(std::min(chart.categories.size(), chart.max_drawn));
    std::iota(rows.begin(), rows.end(), 0);
    if (chart.shape.is_horizontal) {
        std::ranges::reverse(rows);
    }
    return rows;
}

QStringList categoryLabels(const BarChart& chart) {
    constexpr qsizetype kLongest = 44;
    QStringList labels;
    for (const qsizetype row : rowsDrawn(chart)) {
        const QString& name = chart.categories[row];
        QString label = (name.size() > kLongest ? name.left(24) + "…" + name.right(19) : name).toHtmlEscaped();
        label = chart.shape.is_horizontal ? label : label.replace(", ", ",<br>");
        // The axis drops duplicate labels, so invisible markup makes each one unique.
        while (labels.contains(label)) {
            label += "<b></b>";
        }
        labels << label;
    }
    return labels;
}

}  // namespace

BarPlot::BarPlot(int lines, BarShape shape)
    : lines_(lines), bars_(barsOfShape(shape)), categories_(new QBarCategoryAxis), values_(makeAxis()) {
    applyStyle(*this);
    legend()->setMarkerShape(QLegend::MarkerShapeRectangle);
    categories_->setLabelsFont(values_->labelsFont());
    categories_->setLabelsColor(QColor(kForeground));
    categories_->setTruncateLabels(false);
    categories_->setGridLineVisible(false);
    categories_->setLinePenColor(QColor(kDividerColour));
    bars_->setBarWidth(0.75);
    bars_->setLabelsVisible(!shape.is_stacked && !shape.is_horizontal);
    bars_->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    addSeries(bars_);
    categories_->setTitleFont(values_->titleFont());
    categories_->setTitleBrush(values_->titleBrush());
    values_->setLabelFormat("%g");
    addAxis(categories_, shape.is_horizontal ? Qt::AlignLeft : Qt::AlignBottom);
    addAxis(values_, shape.is_horizontal ? Qt::AlignBottom : Qt::AlignLeft);
    bars_->attachAxis(categories_);
    bars_->attachAxis(values_);
}

void BarPlot::setChart(const BarChart& chart) {
    if (std::exchange(shown_, chart) == chart) {
        return;
    }
    bars_->clear();
    const bool has_value_labels = bars_->isLabelsVisible();
    const QList<qsizetype> rows = rowsDrawn(chart);
    QList<double> ends(chart.categories.size());
    Range range{0, has_value_labels ? 1 : 0.1};
    for (const BarSeries& series : chart.series) {
        auto* set = new QBarSet(series.name.toHtmlEscaped());
        set->setBrush(QColor(series.colour));
        set->setPen(QPen(Qt::transparent));
        set->setLabelColor(categories_->labelsColor());
        set->setLabelFont(values_->labelsFont());
        for (const qsizetype row : rows) {
            const double value = std::isnan(series.values[row]) ? 0 : series.values[row];
            // A mean that is under ten keeps a decimal, so that a few people do not show as none.
            const double steps_per_unit = value < 10 ? 10 : 1;
            set->append(has_value_labels ? std::max(std::round(value * steps_per_unit) / steps_per_unit,
                                                    value > 0 ? 0.01 : -kInfinity)
                                         : value);
            ends[row] = value + (chart.shape.is_stacked ? ends[row] : 0);
            range = {std::min(range.least, ends[row]), std::max(range.most, ends[row])};
        }
        bars_->append(set);
        legend()->setFont(fontFor(series.name, legend()->font()));
    }
    categories_->setCategories(categoryLabels(chart));
    categories_->setLabelsFont(fontFor(chart.categories.join(' '), values_->labelsFont()));
    categories_->setTitleText(chart.category_label.toHtmlEscaped());
    legend()->setVisible(chart.series.size() > 1);
    values_->setTitleText(chart.value_label.toHtmlEscaped());
    // Qt accumulates ticks from the minimum, and with finer steps the zero tick would read -5.55e-17.
    const double min_horizontal_step = range.least < 0 ? 0.5 : 0;
    const double step = std::max(chart.shape.is_horizontal ? min_horizontal_step : 1,
                                 roundStep((range.most - range.least) / lines_ - 1e-9));
    values_->setTickInterval(step);
    // There must be room for the value label above the tallest bar.
    values_->setRange(step * std::floor(range.least / step),
                      has_value_labels ? range.most * (1 + 1.0 / lines_) : step * std::ceil(range.most / step - 1e-9));
}

}  // namespace earshot
