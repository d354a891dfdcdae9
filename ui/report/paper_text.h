#pragma once

#include <limits>
#include <memory>

#include <QPainter>
#include <QTextLayout>

#include "ui/widgets/palette.h"

namespace earshot {

/// The font, colour and alignment of a piece of text on paper.
struct TextStyle {
    int size_px = 11;
    QRgb text_colour = kForeground;
    bool is_bold = false;
    Qt::Alignment side = Qt::AlignLeft;
    /// Longer text is cut off with an ellipsis.
    int max_lines = std::numeric_limits<int>::max();
};

/// Text that has been broken into lines. Copies share their layout.
class TextBlock {
public:
    TextBlock(const QString& text, double width_px, const TextStyle& style);

    int lineCount() const { return layout_->lineCount(); }
    double linePx() const { return line_px_; }
    double heightPx() const { return line_px_ * lineCount(); }
    /// Paints `count` lines, or as many as there are, with the top left of the line `first` at a point.
    void paint(QPainter& painter, QPointF at, int first = 0, int count = std::numeric_limits<int>::max()) const;

private:
    /// Returns the number of characters that fit.
    qsizetype breakLines(double width_px, int max_lines) const;

    std::shared_ptr<QTextLayout> layout_;
    QRgb colour_;
    double line_px_;
};

/// Writes one line of text in the middle of a box's height, and shortens it if it is too wide.
void writeLine(QPainter& painter, const QString& text, const QRectF& box, int size_px, QRgb text_colour,
               Qt::Alignment side = Qt::AlignLeft, bool is_bold = false);

/// Returns the width of one line of text.
double textWidthPx(const QString& text, int size_px, bool is_bold = false);

}  // namespace earshot
