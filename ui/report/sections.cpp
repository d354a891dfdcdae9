#include "ui/report/sections.h"

#include "ui/widgets/charts/chart_export.h"

namespace earshot {

std::string decibelText(double level_db, bool is_signed) {
    if (!std::isfinite(level_db)) {
        return "silent";
    }
    const double shown_db = roundedDownDb(level_db);
    const std::string_view plus = is_signed ? "+" : "";
    return fmt::format("{}{:.1f}", shown_db < 0 ? "−" : plus, std::abs(shown_db));
}

std::string rulesTitle(const RuleSet& rules) {
    const std::string& name = rules.title.empty() ? rules.id : rules.title;
    return name.find(rules.edition) == std::string::npos ? fmt::format("{} ({} edition)", name, rules.edition) : name;
}

void addChart(ReportPages& pages, const NamedChart& chart) {
    double height_px = 250;
    if (const auto* bars = std::get_if<BarChart>(&chart.chart); bars != nullptr && bars->shape.is_horizontal) {
        height_px = 84 + 19.0 * static_cast<double>(std::min(bars->categories.size(), bars->max_drawn));
    }
    pages.figure(chart.label, chart.note, height_px, [plot = chart.chart](QPainter& painter, const QRectF& box) {
        // A chart's type is sized for a screen.
        constexpr double kShrink = 0.82;
        painter.translate(box.topLeft());
        painter.scale(kShrink, kShrink);
        paintPlot(painter, QRectF({}, box.size() / kShrink), plot);
    });
}

}  // namespace earshot
