#include "ui/charts/bar_plot.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>

#include "ui/charts/plot_style.h"
#include "ui/presentation/palette.h"
#include "ui/presentation/round_step.h"

namespace earshot {

BarPlot::BarPlot(int lines)
    : lines_(lines), bars_(new QBarSeries), categories_(new QBarCategoryAxis), values_(makeAxis()) {
    applyStyle(*this);
    legend()->setMarkerShape(QLegend::MarkerShapeRectangle);
    categories_->setLabelsFont(values_->labelsFont());
    categories_->setLabelsColor(QColor(kInk));
    categories_->setTruncateLabels(false);
    categories_->setGridLineVisible(false);
    categories_->setLinePenColor(QColor(kRule));
    bars_->setBarWidth(0.75);
    bars_->setLabelsVisible(true);
    bars_->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    addSeries(bars_);
    addAxis(categories_, Qt::AlignBottom);
    addAxis(values_, Qt::AlignLeft);
    bars_->attachAxis(categories_);
    bars_->attachAxis(values_);
}

void BarPlot::setChart(const BarChart& chart) {
    if (std::exchange(shown_, chart) == chart) {
        return;
    }
    bars_->clear();
    double most = 1;
    for (const BarSeries& series : chart.series) {
        auto* set = new QBarSet(series.name.toHtmlEscaped());
        set->setBrush(QColor(series.colour));
        set->setLabelColor(categories_->labelsColor());
        set->setLabelFont(values_->labelsFont());
        for (const double value : series.values) {
            set->append(std::round(value));
            most = std::max(most, value);
        }
        bars_->append(set);
    }
    QStringList names;
    for (const QString& name : chart.categories) {
        names << name.toHtmlEscaped().replace(", ", ",<br>");
    }
    categories_->setCategories(names);
    legend()->setVisible(chart.series.size() > 1);
    values_->setTitleText(chart.value_label.toHtmlEscaped());
    values_->setTickInterval(std::max(1.0, roundStep(most / lines_)));
    // There must be room for the figure over the tallest bar.
    values_->setRange(0, most * (1 + 1.0 / lines_));
}

}  // namespace earshot
