#pragma once

#include <filesystem>
#include <functional>

#include <QPainter>

#include "core/base/units.h"
#include "ui/widgets/display_units.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// The font, colour and alignment of a piece of text in the report.
struct TextStyle {
    int size_px = 11;
    QRgb text_colour = kForeground;
    bool is_bold = false;
    Qt::Alignment side = Qt::AlignLeft;
    /// Longer text is cut off with an ellipsis.
    int max_lines = 50;
};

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

/// Lays out plain text, tables and figures on A4 pages and writes them as a PDF file. Text is never read as markup.
class ReportPages {
public:
    /// A function that paints on a page when the file is written.
    using Paint = std::function<void(QPainter&)>;

    /// The quantities in all text that is added are converted to `units`.
    explicit ReportPages(DisplayUnits units) : units_(std::move(units)) {}

    /// The width of the text and the figures.
    static double widthPx();

    /// Starts a numbered section, on a new page unless this one has `room_px` left below the title.
    void section(const QString& title, double room_px = 200);
    /// Adds an unnumbered subheading.
    void heading(const QString& title);
    /// Adds a paragraph.
    void text(const QString& text, const TextStyle& style = {});
    /// Adds a paragraph in small grey type.
    void note(const QString& text) { this->text(text, {.size_px = 9, .text_colour = kMutedForeground}); }
    /// Adds one item of a bulleted list.
    void bullet(const QString& text);
    /// Adds a tinted box that states one conclusion: its topic, a coloured headline and the details.
    void conclusionBox(const QString& topic, const QString& headline, const QString& detail, QRgb colour);
    /// Adds a table. Its headings, if it has any, are repeated on each page.
    void table(const std::vector<PageColumn>& columns, const std::vector<PageRow>& rows);
    /// Adds a figure that `paint` draws in the rectangle it is given, on the same page as its title and caption.
    void figure(const QString& title, const QString& caption, double height_px,
                const std::function<void(QPainter&, const QRectF&)>& paint);
    /// Adds a whole page of the given size. `title` starts a section, unless it is empty.
    void sheet(const QString& title, QSizeF size_px, Paint paint);
    /// Reserves space for a table of contents with this many sections, which write() fills in.
    void contents(int sections);
    /// Adds vertical space.
    void space(double height_px) { y_ += height_px; }
    /// Starts a new page unless this one has `height_px` left.
    void ensureSpace(double height_px);

    /// Writes the PDF file, with `footer` and the page number on every page. Throws InputError.
    void write(const std::filesystem::path& path, const QString& title, const QString& footer) const;

private:
    struct Page {
        QSizeF size_px;
        std::vector<Paint> paints;
    };
    struct TextBlock;

    void newPage();
    void place(const TextBlock& block, QPointF at);
    void fill(const QRectF& box, QRgb colour);
    void paintContents(QPainter& painter, double top_px) const;

    DisplayUnits units_;
    std::vector<Page> pages_;
    std::vector<std::pair<QString, Index>> sections_;
    double y_ = kInfinity;
};

}  // namespace earshot
