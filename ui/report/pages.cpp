#include "ui/report/pages.h"

#include <numeric>

#include <QBuffer>
#include <QObject>
#include <QTextLayout>

#include "core/base/files.h"
#include "ui/widgets/charts/picture_file.h"

namespace earshot {

namespace {

constexpr double kPageWidthPx = 210 / 25.4 * kDotsPerInch;
constexpr double kPageHeightPx = 297 / 25.4 * kDotsPerInch;
constexpr double kPageMarginPx = 64;
constexpr double kTextWidthPx = kPageWidthPx - 2 * kPageMarginPx;
constexpr double kPageBottomPx = kPageHeightPx - kPageMarginPx;
constexpr double kCellPadPx = 5;
constexpr double kContentsLinePx = 16;

}  // namespace

/// Text that has been broken into lines.
struct ReportPages::TextBlock {
    TextBlock(const QString& text, double width_px, const TextStyle& style)
        : layout(std::make_shared<QTextLayout>(text, fontFor(text, paperFont(style.size_px, style.is_bold)))),
          text_colour(style.text_colour) {
        QTextOption option(style.side);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        if (const qsizetype fits = breakLines(width_px, style); fits < text.size()) {
            layout->setText(text.left(std::max<qsizetype>(fits - 3, 0)) + "…");
            breakLines(width_px, style);
        }
    }

    /// Breaks the text into lines and returns the number of characters that fit.
    qsizetype breakLines(double width_px, const TextStyle& style) {
        qsizetype end = 0;
        height_px = 0;
        layout->beginLayout();
        for (int count = 0; count < style.max_lines; ++count) {
            QTextLine line = layout->createLine();
            if (!line.isValid()) {
                break;
            }
            line.setLineWidth(width_px);
            line.setPosition({0, height_px});
            height_px += 1.38 * style.size_px;
            end = line.textStart() + line.textLength();
        }
        layout->endLayout();
        return end;
    }

    void paint(QPainter& painter, QPointF at) const {
        painter.setPen(QColor(text_colour));
        layout->draw(&painter, at);
    }

    std::shared_ptr<QTextLayout> layout;
    QRgb text_colour;
    double height_px = 0;
};

double ReportPages::widthPx() {
    return kTextWidthPx;
}

void ReportPages::newPage() {
    pages_.push_back({{kPageWidthPx, kPageHeightPx}, {}});
    y_ = kPageMarginPx;
}

void ReportPages::ensureSpace(double height_px) {
    if (y_ + height_px > kPageBottomPx && y_ > kPageMarginPx) {
        newPage();
    }
}

void ReportPages::place(const TextBlock& block, QPointF at) {
    pages_.back().paints.emplace_back([block, at](QPainter& painter) { block.paint(painter, at); });
}

void ReportPages::fill(const QRectF& box, QRgb colour) {
    pages_.back().paints.emplace_back(
        [box, colour](QPainter& painter) { painter.fillRect(box, QColor::fromRgba(colour)); });
}

void ReportPages::section(const QString& title, double room_px) {
    ensureSpace(room_px + 50);
    space(y_ > kPageMarginPx ? 20 : 0);
    sections_.emplace_back(title, pages_.size());
    text(QString::number(sections_.size()) + "  " + title, {.size_px = 17, .text_colour = kAccent, .is_bold = true});
}

void ReportPages::heading(const QString& title) {
    ensureSpace(120);
    space(y_ > kPageMarginPx ? 8 : 0);
    text(title, {.size_px = 12, .is_bold = true, .max_lines = 2});
    space(-2);
}

void ReportPages::text(const QString& text, const TextStyle& style) {
    const TextBlock block(units_.converted(text), kTextWidthPx, style);
    ensureSpace(block.height_px);
    place(block, {kPageMarginPx, y_});
    y_ += block.height_px + 6;
}

void ReportPages::bullet(const QString& text) {
    constexpr double kIndentPx = 14;
    const TextBlock block(units_.converted(text), kTextWidthPx - kIndentPx, {});
    ensureSpace(block.height_px);
    place(TextBlock("•", kIndentPx, {}), {kPageMarginPx, y_});
    place(block, {kPageMarginPx + kIndentPx, y_});
    y_ += block.height_px + 4;
}

void ReportPages::conclusionBox(const QString& topic, const QString& headline, const QString& detail, QRgb colour) {
    constexpr double kInsetPx = 14;
    const double width_px = kTextWidthPx - 2 * kInsetPx;
    const std::array blocks{TextBlock(topic, width_px, {.size_px = 10, .text_colour = kMutedForeground}),
                            TextBlock(units_.converted(headline), width_px,
                                      {.size_px = 14, .text_colour = colour, .is_bold = true, .max_lines = 3}),
                            TextBlock(units_.converted(detail), width_px, {.max_lines = 8})};
    const double height_px = blocks[0].height_px + blocks[1].height_px + blocks[2].height_px + 22;
    ensureSpace(height_px);
    fill({kPageMarginPx, y_, kTextWidthPx, height_px}, withOpacity(colour, 0.06));
    fill({kPageMarginPx, y_, 3, height_px}, colour);
    y_ += 9;
    for (const TextBlock& block : blocks) {
        place(block, {kPageMarginPx + kInsetPx, y_});
        y_ += block.height_px + 2;
    }
    y_ += 15;
}

void ReportPages::table(const std::vector<PageColumn>& columns, const std::vector<PageRow>& rows) {
    const double unit_px =
        kTextWidthPx / std::accumulate(columns.begin(), columns.end(), 0.0,
                                       [](double sum, const PageColumn& column) { return sum + column.weight; });
    // A text column that follows a number column is indented, to keep the two apart.
    const auto indent_px = [&columns](Index i) {
        return i > 0 && columns[i - 1].is_number && !columns[i].is_number ? 2 * kCellPadPx : 0;
    };
    const auto blocks_of = [&](const QStringList& cells, TextStyle style, bool is_marked = false) {
        std::vector<TextBlock> blocks;
        for (const PageColumn& column : columns) {
            style.side = column.is_number ? Qt::AlignRight : Qt::AlignLeft;
            style.text_colour = is_marked && column.shows_mark ? kFailColour : kForeground;
            const QString cell = units_.converted(cells.value(std::ssize(blocks)));
            blocks.emplace_back(cell, unit_px * column.weight - 2 * kCellPadPx - indent_px(blocks.size()), style);
        }
        return blocks;
    };
    const auto height_of = [](const std::vector<TextBlock>& blocks) {
        return std::ranges::max(blocks, {}, &TextBlock::height_px).height_px + kCellPadPx;
    };
    const auto put = [&](const std::vector<TextBlock>& blocks) {
        double x = kPageMarginPx;
        for (Index i = 0; i < blocks.size(); ++i) {
            place(blocks[i], {x + kCellPadPx + indent_px(i), y_ + 3});
            x += unit_px * columns[i].weight;
        }
        y_ += height_of(blocks);
    };
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), &PageColumn::heading);
    const std::vector<TextBlock> headings = blocks_of(names, {.size_px = 9, .is_bold = true, .max_lines = 4});
    const double headings_px = names.join("").isEmpty() ? 0 : height_of(headings);
    Index page_with_headings = 0;
    for (const PageRow& row : rows) {
        const std::vector<TextBlock> cells = blocks_of(row.cells, {.size_px = 10}, row.is_marked);
        ensureSpace(height_of(cells) + (page_with_headings == 0 ? headings_px + 20 : 0));
        if (std::exchange(page_with_headings, pages_.size()) != pages_.size() && headings_px > 0) {
            fill({kPageMarginPx, y_, kTextWidthPx, headings_px}, kBackground);
            put(headings);
        } else if (!row.continues) {
            fill({kPageMarginPx, y_, kTextWidthPx, 0.6}, kDividerColour);
        }
        put(cells);
    }
    fill({kPageMarginPx, y_, kTextWidthPx, 0.6}, kDividerColour);
    y_ += 10;
}

void ReportPages::figure(const QString& title, const QString& caption, double height_px,
                         const std::function<void(QPainter&, const QRectF&)>& paint) {
    ensureSpace(height_px + 62);
    heading(title);
    note(caption);
    pages_.back().paints.emplace_back([paint, box = QRectF(kPageMarginPx, y_ - 4, kTextWidthPx, height_px)](
                                          QPainter& painter) { paint(painter, box); });
    y_ += height_px;
}

void ReportPages::sheet(const QString& title, QSizeF size_px, Paint paint) {
    pages_.push_back({size_px, {std::move(paint)}});
    y_ = kInfinity;
    if (!title.isEmpty()) {
        sections_.emplace_back(title, pages_.size());
    }
}

void ReportPages::contents(int sections) {
    const double height_px = kContentsLinePx * std::ceil(sections / 2.0);
    ensureSpace(height_px);
    pages_.back().paints.emplace_back([this, top_px = y_](QPainter& painter) { paintContents(painter, top_px); });
    y_ += height_px + 8;
}

void ReportPages::paintContents(QPainter& painter, double top_px) const {
    const Index lines = (sections_.size() + 1) / 2;
    const double width_px = kTextWidthPx / 2 - 20;
    for (Index i = 0; i < sections_.size(); ++i) {
        const QPointF at(kPageMarginPx + (i < lines ? 0 : width_px + 40),
                         top_px + kContentsLinePx * static_cast<double>(i < lines ? i : i - lines));
        TextBlock(QString::number(i + 1) + "  " + sections_[i].first, width_px, {}).paint(painter, at);
        TextBlock(QString::number(sections_[i].second), width_px, {.side = Qt::AlignRight}).paint(painter, at);
    }
}

void ReportPages::write(const std::filesystem::path& path, const QString& title, const QString& footer) const {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter writer(&out);
    QPainter painter;
    for (Index i = 0; i < pages_.size(); ++i) {
        const QSizeF size = pages_[i].size_px;
        writer.setPageSize(pageSizeOf(size));
        preparePdf(writer, title);
        i == 0 ? painter.begin(&writer) : writer.newPage();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
        for (const Paint& paint : pages_[i].paints) {
            painter.save();
            paint(painter);
            painter.restore();
        }
        const QPointF at(kPageMarginPx, size.height() - 44);
        const double width_px = size.width() - 2 * kPageMarginPx;
        TextBlock(footer, width_px - 90, {.size_px = 9, .text_colour = kMutedForeground, .max_lines = 1})
            .paint(painter, at);
        TextBlock(QObject::tr("Page %1 of %2").arg(i + 1).arg(pages_.size()), width_px,
                  {.size_px = 9, .text_colour = kMutedForeground, .side = Qt::AlignRight})
            .paint(painter, at);
    }
    painter.end();
    writeFile(path, out.data().toStdString());
}

}  // namespace earshot
