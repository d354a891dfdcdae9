#include "ui/report/report_content.h"

#include <numeric>

#include "ui/report/sheets/sheet_layout.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

double block::Table::shareOf(Index column) const {
    return columns[column].weight / std::accumulate(columns.begin(), columns.end(), 0.0,
                                                    [](double sum, const PageColumn& one) { return sum + one.weight; });
}

double ReportContent::widthPx() {
    return 666;
}

QSizeF ReportContent::pageSizePx() const {
    return paperSizePx(units_.system() == UnitSystem::Imperial ? PaperSize::Letter : PaperSize::A4);
}

void ReportContent::ownText(const std::string& text) {
    for (const QString& line : QString::fromStdString(text).split('\n')) {
        const QString plain = plainText(line.toStdString());
        const bool is_bullet = plain.startsWith("- ") || plain.startsWith("• ");
        if (!plain.isEmpty()) {
            add(block::Paragraph{is_bullet ? plain.mid(2) : plain, {}, is_bullet});
        }
    }
}

void ReportContent::table(std::vector<PageColumn> columns, std::vector<PageRow> rows) {
    if (rows.empty()) {
        return;
    }
    for (PageColumn& column : columns) {
        column.heading = units_.converted(column.heading);
    }
    for (PageRow& row : rows) {
        row.cells.resize(std::ssize(columns));
        for (QString& cell : row.cells) {
            cell = units_.converted(cell);
        }
    }
    add(block::Table{std::move(columns), std::move(rows)});
}

QString ReportContent::cite(const std::string& source) {
    return source.empty() ? "None is given." : plainText(citations_.cited(sourceAsIssued(source)));
}

}  // namespace earshot
