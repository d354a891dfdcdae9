#include "ui/widgets/charts/make_plot.h"

#include "ui/widgets/charts/bar_plot.h"
#include "ui/widgets/charts/scatter_plot.h"
#include "ui/widgets/charts/step_plot.h"

namespace earshot {

QChart* makePlot(const Chart& chart, int lines) {
    if (const auto* times = std::get_if<TimeChart>(&chart)) {
        auto* plot = new StepPlot(lines);
        plot->setChart(*times);
        return plot;
    }
    if (const auto* bars = std::get_if<BarChart>(&chart)) {
        auto* plot = new BarPlot(bars->shape.is_horizontal ? 8 : lines, bars->shape);
        plot->setChart(*bars);
        return plot;
    }
    return new ScatterPlot(std::get<ScatterChart>(chart));
}

}  // namespace earshot
