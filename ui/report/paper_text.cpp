#include "ui/report/paper_text.h"

#include <QTextOption>

#include "ui/widgets/charts/picture_file.h"

namespace earshot {

TextBlock::TextBlock(const QString& text, double width_px, const TextStyle& style)
    : layout_(std::make_shared<QTextLayout>(text, fontFor(text, paperFont(style.size_px, style.is_bold)))),
      colour_(style.text_colour),
      line_px_(1.38 * style.size_px) {
    QTextOption option(style.side);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_->setTextOption(option);
    if (const qsizetype fits = breakLines(width_px, style.max_lines); fits < text.size()) {
        layout_->setText(text.left(std::max<qsizetype>(fits - 3, 0)) + "…");
        breakLines(width_px, style.max_lines);
    }
}

qsizetype TextBlock::breakLines(double width_px, int max_lines) const {
    qsizetype end = 0;
    layout_->beginLayout();
    for (int count = 0; count < max_lines; ++count) {
        QTextLine line = layout_->createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(width_px);
        end = line.textStart() + line.textLength();
    }
    layout_->endLayout();
    return end;
}

void TextBlock::paint(QPainter& painter, QPointF at, int first, int count) const {
    painter.setPen(QColor(colour_));
    for (int line = 0; line < std::min(count, lineCount() - first); ++line) {
        layout_->lineAt(first + line).draw(&painter, at + QPointF(0, line * line_px_));
    }
}

double textWidthPx(const QString& text, int size_px, bool is_bold) {
    return QFontMetricsF(fontFor(text, paperFont(size_px, is_bold))).horizontalAdvance(text);
}

void writeLine(QPainter& painter, const QString& text, const QRectF& box, int size_px, QRgb text_colour,
               Qt::Alignment side, bool is_bold) {
    painter.setFont(fontFor(text, paperFont(size_px, is_bold)));
    painter.setPen(QColor(text_colour));
    painter.drawText(box, QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, box.width()),
                     QTextOption(side | Qt::AlignVCenter));
}

}  // namespace earshot
