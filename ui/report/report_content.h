#pragma once

#include <algorithm>
#include <functional>
#include <variant>

#include <QPainter>

#include "core/export/documents/citations.h"
#include "ui/report/paper_text.h"
#include "ui/widgets/display_units.h"

namespace earshot {

/// The heading and layout of one column of a table in the report.
struct PageColumn {
    QString heading{};
    /// The column's width relative to the other columns.
    double weight = 1;
    /// The column is aligned to the right.
    bool is_number = false;
    /// In a marked row, this column's cell has the colour of a failure.
    bool shows_mark = false;
};

/// One row of a table in the report.
struct PageRow {
    QStringList cells{};
    /// The row describes a failure.
    bool is_marked = false;
    /// The row continues the one before, so no line is drawn between them.
    bool continues = false;
};

/// The blocks that a report is made of.
namespace block {

struct Section {
    /// Such as "3" or "Appendix B".
    QString number{};
    QString title{};
    /// It starts a new page unless this much is left below the title.
    double room_px = 0;
};
struct Heading {
    QString title{};
};
struct Paragraph {
    QString text{};
    TextStyle style{};
    bool is_bullet = false;
};
struct Conclusion {
    QString topic{};
    QString headline{};
    QString detail{};
    QRgb colour = kForeground;
};
struct Table {
    std::vector<PageColumn> columns{};
    std::vector<PageRow> rows{};

    bool hasHeadings() const {
        return std::ranges::any_of(columns, [](const PageColumn& column) { return !column.heading.isEmpty(); });
    }
    /// Returns a column's share of the table's width.
    double shareOf(Index column) const;
};
struct Figure {
    QString title{};
    QString caption{};
    double height_px = 0;
    std::function<void(QPainter&, const QRectF&)> paint{};
};
/// A whole page of its own size.
struct Sheet {
    QSizeF size_px{};
    std::function<void(QPainter&)> paint{};
};
struct Logo {
    QImage image{};
    QSizeF size_px{};
};
struct Contents {};
/// What follows starts a new page unless this much is left.
struct KeepTogether {
    double height_px = 0;
};

}  // namespace block

using ReportBlock = std::variant<block::Section, block::Heading, block::Paragraph, block::Conclusion, block::Table,
                                 block::Figure, block::Sheet, block::Logo, block::Contents, block::KeepTogether>;

/// The plain text, tables and figures of a report, whatever file they are written to. Text is never read as markup.
class ReportContent {
public:
    /// The quantities in all text that is added are converted to `units`, which also choose the paper.
    ReportContent(DisplayUnits units, QString title, QString footer)
        : units_(std::move(units)), title_(std::move(title)), footer_(std::move(footer)) {}

    /// The width of the text and the figures.
    static double widthPx();
    /// The size of a page, which is A4 or, in imperial units, Letter.
    QSizeF pageSizePx() const;
    const QString& title() const { return title_; }
    /// The line that stands on every page.
    const QString& footer() const { return footer_; }
    const std::vector<ReportBlock>& blocks() const { return blocks_; }

    /// Adds a block as it is.
    void add(ReportBlock block) { blocks_.push_back(std::move(block)); }
    /// Adds an unnumbered subheading.
    void heading(const QString& title) { add(block::Heading{units_.converted(title)}); }
    /// Adds a paragraph.
    void text(const QString& text, const TextStyle& style = {}) {
        add(block::Paragraph{units_.converted(text), style});
    }
    /// Adds a paragraph in small grey type.
    void note(const QString& text) { this->text(text, {.size_px = 9, .text_colour = kMutedForeground}); }
    /// Adds one item of a bulleted list.
    void bullet(const QString& text) { add(block::Paragraph{units_.converted(text), {}, true}); }
    /// Adds the engineer's own text as it is written. Each line is a paragraph, or after a dash an item of a list.
    void ownText(const std::string& text);
    /// Adds a tinted box that states one conclusion: its topic, a coloured headline and the details.
    void conclusionBox(const QString& topic, const QString& headline, const QString& detail, QRgb colour) {
        add(block::Conclusion{topic, units_.converted(headline), units_.converted(detail), colour});
    }
    /// Adds a table, unless it has no rows. Its headings, if it has any, are repeated on each page.
    void table(std::vector<PageColumn> columns, std::vector<PageRow> rows);
    /// Adds a figure that `paint` draws in the rectangle it is given, on the same page as its title and caption.
    void figure(const QString& title, const QString& caption, double height_px,
                const std::function<void(QPainter&, const QRectF&)>& paint) {
        add(block::Figure{units_.converted(title), units_.converted(caption), height_px, paint});
    }

    /// Words a statement of sources for issue, with the number of each work that it names.
    QString cite(const std::string& source);
    /// Returns the full reference of each work that has been cited.
    std::vector<std::string> references() const { return citations_.references(); }

private:
    DisplayUnits units_;
    QString title_;
    QString footer_;
    Citations citations_;
    std::vector<ReportBlock> blocks_;
};

/// Return the bytes of a PDF file, and of an OpenDocument text file. The second throws InputError.
std::string pdfOf(const ReportContent& report);
std::string odtOf(const ReportContent& report);

}  // namespace earshot
