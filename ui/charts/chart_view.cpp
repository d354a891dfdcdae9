#include "ui/charts/chart_view.h"

#include <QChartView>
#include <QVBoxLayout>

#include "ui/charts/bar_plot.h"
#include "ui/charts/step_plot.h"

namespace earshot {
namespace {

void showIn(QWidget& parent, QChart& plot) {
    auto* view = new QChartView(&plot);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumSize(280, 130);
    auto* box = new QVBoxLayout(&parent);
    box->setContentsMargins({});
    box->addWidget(view);
}

}  // namespace

BarChartView::BarChartView() : plot_(new BarPlot(4)) {
    showIn(*this, *plot_);
}

void BarChartView::setChart(const BarChart& chart) {
    plot_->setChart(chart);
}

ChartView::ChartView() : plot_(new StepPlot(4)) {
    showIn(*this, *plot_);
}

void ChartView::setChart(const TimeChart& chart) {
    plot_->setChart(chart);
}

}  // namespace earshot
