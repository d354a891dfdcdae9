// Lays a report out on pages, and writes them as PDF.

#include <QObject>

#include "ui/report/report_content.h"
#include "ui/widgets/charts/picture_file.h"

namespace earshot {
namespace {

constexpr double kTopMarginPx = 64;
constexpr double kCellPadPx = 5;
constexpr double kContentsLinePx = 18;

/// Visits a report's blocks in their order, and puts each on the pages.
class PageSetter {
public:
    explicit PageSetter(const ReportContent& report)
        : report_(report),
          left_px_((report.pageSizePx().width() - width_px_) / 2),
          bottom_px_(report.pageSizePx().height() - kTopMarginPx) {}

    void operator()(const block::Section& section) {
        ensureSpace(section.room_px + 50);
        y_ += y_ > kTopMarginPx ? 20 : 0;
        sections_.emplace_back(section, pages_.size());
        (*this)(block::Paragraph{section.number + "  " + section.title,
                                 {.size_px = 17, .text_colour = kAccent, .is_bold = true}});
    }

    void operator()(const block::Heading& heading) {
        ensureSpace(120);
        y_ += y_ > kTopMarginPx ? 8 : 0;
        (*this)(block::Paragraph{heading.title, {.size_px = 12, .is_bold = true, .max_lines = 2}});
        y_ -= 2;
    }

    // A long paragraph runs on to the next page.
    void operator()(const block::Paragraph& paragraph) {
        constexpr int kLinesKeptTogether = 4;
        const double indent_px = paragraph.is_bullet ? 14 : 0;
        const TextBlock text(paragraph.text, width_px_ - indent_px, paragraph.style);
        for (int first = 0; first < text.lineCount();) {
            ensureSpace(text.linePx() * std::min(text.lineCount() - first, kLinesKeptTogether));
            if (first == 0 && paragraph.is_bullet) {
                place(TextBlock("•", indent_px, {}), {left_px_, y_});
            }
            const int count =
                std::clamp(static_cast<int>((bottom_px_ - y_) / text.linePx() + 1e-6), 1, text.lineCount() - first);
            paintOnPage([text, first, count, at = QPointF(left_px_ + indent_px, y_)](QPainter& painter) {
                text.paint(painter, at, first, count);
            });
            first += count;
            y_ += count * text.linePx();
        }
        y_ += paragraph.is_bullet ? 4 : 6;
    }

    void operator()(const block::Conclusion& conclusion) {
        constexpr double kInsetPx = 14;
        const double width_px = width_px_ - 2 * kInsetPx;
        const std::array texts{
            TextBlock(conclusion.topic, width_px, {.size_px = 10, .text_colour = kMutedForeground}),
            TextBlock(conclusion.headline, width_px,
                      {.size_px = 14, .text_colour = conclusion.colour, .is_bold = true, .max_lines = 3}),
            TextBlock(conclusion.detail, width_px, {.max_lines = 8})};
        const double height_px = texts[0].heightPx() + texts[1].heightPx() + texts[2].heightPx() + 18;
        ensureSpace(height_px);
        fill({left_px_, y_, width_px_, height_px}, withOpacity(conclusion.colour, 0.06));
        fill({left_px_, y_, 3, height_px}, conclusion.colour);
        y_ += 7;
        for (const TextBlock& text : texts) {
            place(text, {left_px_ + kInsetPx, y_});
            y_ += text.heightPx() + 2;
        }
        y_ += 12;
    }

    void operator()(const block::Table& table) {
        constexpr int kMostLinesInCell = 60;
        PageRow names;
        std::ranges::transform(table.columns, std::back_inserter(names.cells), &PageColumn::heading);
        const std::vector<TextBlock> headings = cellsOf(table, names, {.size_px = 9, .is_bold = true, .max_lines = 4});
        const double headings_px = table.hasHeadings() ? heightOf(headings) : 0;
        Index page_with_headings = 0;
        for (const PageRow& row : table.rows) {
            const std::vector<TextBlock> cells = cellsOf(table, row, {.size_px = 10, .max_lines = kMostLinesInCell});
            ensureSpace(heightOf(cells) + (page_with_headings == 0 ? headings_px + 20 : 0));
            if (std::exchange(page_with_headings, pages_.size()) != pages_.size() && headings_px > 0) {
                fill({left_px_, y_, width_px_, headings_px}, kBackground);
                placeRow(table, headings);
            } else if (!row.continues) {
                fill({left_px_, y_, width_px_, 0.6}, kDividerColour);
            }
            placeRow(table, cells);
        }
        fill({left_px_, y_, width_px_, 0.6}, kDividerColour);
        y_ += 10;
    }

    void operator()(const block::Figure& figure) {
        const block::Paragraph caption{figure.caption, {.size_px = 9, .text_colour = kMutedForeground}};
        ensureSpace(figure.height_px + 40 + TextBlock(caption.text, width_px_, caption.style).heightPx());
        (*this)(block::Heading{figure.title});
        (*this)(caption);
        paintOnPage([&figure, box = QRectF(left_px_, y_ - 4, width_px_, figure.height_px)](QPainter& painter) {
            figure.paint(painter, box);
        });
        y_ += figure.height_px;
    }

    void operator()(const block::Sheet& sheet) {
        pages_.push_back({sheet.size_px, sheet.paint});
        y_ = kInfinity;
    }

    void operator()(const block::Logo& logo) {
        ensureSpace(logo.size_px.height());
        paintOnPage([&logo, box = QRectF({left_px_, y_ - 20}, logo.size_px)](QPainter& painter) {
            painter.drawImage(box, logo.image);
        });
        y_ += logo.size_px.height() - 10;
    }

    void operator()(const block::Contents& /*contents*/) {
        const auto lines = std::ranges::count_if(
            report_.blocks(), [](const ReportBlock& one) { return std::holds_alternative<block::Section>(one); });
        ensureSpace(kContentsLinePx * static_cast<double>(lines));
        paintOnPage([this, top_px = y_](QPainter& painter) { paintContents(painter, top_px); });
        y_ += kContentsLinePx * static_cast<double>(lines) + 8;
    }

    void operator()(const block::KeepTogether& keep) {
        y_ = y_ + keep.height_px > bottom_px_ && y_ > kTopMarginPx ? kInfinity : y_;
    }

    /// Returns the pages with their footers. They refer to this and to the report.
    std::vector<PdfPage> pages() const {
        std::vector<PdfPage> pages = pages_;
        for (Index i = 0; i < pages.size(); ++i) {
            pages[i].paint = [this, i](QPainter& painter) { paintPage(painter, i); };
        }
        return pages;
    }

private:
    void ensureSpace(double height_px) {
        if (y_ + height_px > bottom_px_ && y_ > kTopMarginPx) {
            pages_.push_back({report_.pageSizePx()});
            y_ = kTopMarginPx;
        }
    }

    void paintOnPage(std::function<void(QPainter&)> paint) { paints_.emplace(pages_.size() - 1, std::move(paint)); }

    void place(const TextBlock& text, QPointF at) {
        paintOnPage([text, at](QPainter& painter) { text.paint(painter, at); });
    }

    void fill(const QRectF& box, QRgb colour) {
        paintOnPage([box, colour](QPainter& painter) { painter.fillRect(box, QColor::fromRgba(colour)); });
    }

    /// A text column that follows a number column is indented, to keep the two apart.
    static double indentPx(const block::Table& table, Index column) {
        return column > 0 && table.columns[column - 1].is_number && !table.columns[column].is_number ? 2 * kCellPadPx
                                                                                                     : 0;
    }

    std::vector<TextBlock> cellsOf(const block::Table& table, const PageRow& row, TextStyle style) const {
        std::vector<TextBlock> cells;
        for (Index i = 0; i < table.columns.size(); ++i) {
            style.side = table.columns[i].is_number ? Qt::AlignRight : Qt::AlignLeft;
            style.text_colour = row.is_marked && table.columns[i].shows_mark ? kFailColour : kForeground;
            cells.emplace_back(row.cells[static_cast<qsizetype>(i)],
                               width_px_ * table.shareOf(i) - 2 * kCellPadPx - indentPx(table, i), style);
        }
        return cells;
    }

    static double heightOf(const std::vector<TextBlock>& cells) {
        return std::ranges::max(cells, {}, &TextBlock::heightPx).heightPx() + kCellPadPx;
    }

    void placeRow(const block::Table& table, const std::vector<TextBlock>& cells) {
        double x_px = left_px_;
        for (Index i = 0; i < cells.size(); ++i) {
            place(cells[i], {x_px + kCellPadPx + indentPx(table, i), y_ + 3});
            x_px += width_px_ * table.shareOf(i);
        }
        y_ += heightOf(cells);
    }

    void paintContents(QPainter& painter, double top_px) const {
        constexpr double kNumberPx = 84;
        for (const auto& [section, page] : sections_) {
            TextBlock(section.number, kNumberPx, {}).paint(painter, {left_px_, top_px});
            TextBlock(section.title, width_px_, {}).paint(painter, {left_px_ + kNumberPx, top_px});
            TextBlock(QString::number(page), width_px_, {.side = Qt::AlignRight}).paint(painter, {left_px_, top_px});
            top_px += kContentsLinePx;
            painter.fillRect(QRectF(left_px_, top_px - 2, width_px_, 0.4), QColor(kDividerColour));
        }
    }

    void paintPage(QPainter& painter, Index page) const {
        const auto paint_alone = [&painter](const std::function<void(QPainter&)>& paint) {
            painter.save();
            paint(painter);
            painter.restore();
        };
        if (pages_[page].paint) {
            paint_alone(pages_[page].paint);
        }
        for (auto [entry, end] = paints_.equal_range(page); entry != end; ++entry) {
            paint_alone(entry->second);
        }
        const QSizeF size_px = pages_[page].size_px;
        const QRectF line(left_px_, size_px.height() - 44, size_px.width() - 2 * left_px_, 13);
        TextBlock(report_.footer(), line.width() - 90, {.size_px = 9, .text_colour = kMutedForeground, .max_lines = 1})
            .paint(painter, line.topLeft());
        writeLine(painter, QObject::tr("Page %1 of %2").arg(page + 1).arg(pages_.size()), line, 9, kMutedForeground,
                  Qt::AlignRight);
    }

    const ReportContent& report_;
    double width_px_ = ReportContent::widthPx();
    double left_px_;
    double bottom_px_;
    std::vector<PdfPage> pages_;
    /// What is on each page of text, by the page's index.
    std::multimap<Index, std::function<void(QPainter&)>> paints_;
    /// Each section, with the number of its first page.
    std::vector<std::pair<block::Section, Index>> sections_;
    double y_ = kInfinity;
};

}  // namespace

std::string pdfOf(const ReportContent& report) {
    PageSetter setter(report);
    for (const ReportBlock& one : report.blocks()) {
        std::visit(setter, one);
    }
    return pdfOfPages(setter.pages(), report.title());
}

}  // namespace earshot
