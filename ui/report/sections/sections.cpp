#include "ui/report/sections/sections.h"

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

std::string referenceTo(ReportPart part) {
    const int appendix = static_cast<int>(part) - static_cast<int>(ReportPart::Checklist);
    return appendix < 0 ? fmt::format("section {}", static_cast<int>(part) + 1)
                        : fmt::format("Appendix {}", static_cast<char>('A' + appendix));
}

void startPart(ReportContent& report, ReportPart part, double room_px) {
    constexpr std::array kTitles{"Scope",
                                 "System category",
                                 "Evacuation strategy",
                                 "Acceptance criteria",
                                 "Scenarios",
                                 "Results",
                                 "Variations",
                                 "Conclusions",
                                 "Limits of the models",
                                 "Record and signatures",
                                 "Checklist of rule figures",
                                 "Plans",
                                 "Rooms against the rules",
                                 "Device schedule",
                                 "Detection, zones and circuits",
                                 "Who does not hear or wake, and why",
                                 "Evacuation study",
                                 "Fire: ASET, RSET and margin",
                                 "Means of escape",
                                 "Assumptions and their sources",
                                 "References"};
    report.add(
        block::Section{plainText(referenceTo(part)).remove("section "), kTitles[static_cast<Index>(part)], room_px});
}

std::string caseNameOf(const Scene& scene) {
    return scene.case_id.isBase() ? "as drawn" : fmt::format("{} / {}", scene.case_id.design, scene.case_id.scenario);
}

void addTextTable(ReportContent& report, const TextTable& table, const std::vector<double>& widths,
                  Index first_number) {
    std::vector<PageColumn> columns;
    columns.reserve(table.headings.size());
    for (const std::string& heading : table.headings) {
        const Index column = columns.size();
        columns.push_back({plainText(heading), column < widths.size() ? widths[column] : 1, column >= first_number});
    }
    std::vector<PageRow> rows(table.rows.size());
    for (Index i = 0; i < rows.size(); ++i) {
        std::ranges::transform(table.rows[i], std::back_inserter(rows[i].cells), plainText);
    }
    report.table(std::move(columns), std::move(rows));
}

void addSourceNote(ReportContent& report, const std::string& source) {
    report.note("Source of these figures: " + report.cite(source));
}

void addChart(ReportContent& report, const NamedChart& chart) {
    double height_px = 250;
    if (const auto* bars = std::get_if<BarChart>(&chart.chart); bars != nullptr && bars->shape.is_horizontal) {
        height_px = 84 + 19.0 * static_cast<double>(std::min(bars->categories.size(), bars->max_drawn));
    }
    report.figure(chart.label, chart.note, height_px, [plot = chart.chart](QPainter& painter, const QRectF& box) {
        // A chart's type is sized for a screen.
        constexpr double kShrink = 0.82;
        painter.translate(box.topLeft());
        painter.scale(kShrink, kShrink);
        paintPlot(painter, QRectF({}, box.size() / kShrink), plot);
    });
}

}  // namespace earshot
