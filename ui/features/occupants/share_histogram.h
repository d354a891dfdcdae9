#pragma once

#include <vector>

#include <QColor>
#include <QWidget>

#include "core/base/units.h"

namespace earshot {

/// Shows shares of a whole as bars that can be dragged, or moved with the arrow keys. When one bar changes, the others
/// are rescaled in proportion to keep the total at 100%.
class ShareHistogram : public QWidget {
    Q_OBJECT

public:
    /// One category, with its share as a relative weight.
    struct Bar {
        QString label;
        QRgb colour = 0;
        double share = 0;
    };

    ShareHistogram();

    /// Replaces the bars. Their shares are normalised for display, so they need not add up to any total.
    void setBars(std::vector<Bar> bars);
    /// The position in the widget of the top of a bar when it stands at this percentage.
    QPoint pointFor(Index bar, double percent) const;
    QSize sizeHint() const override { return {240, 140}; }

signals:
    /// The user has moved a bar. The new shares are in percent, and add up to 100 within rounding.
    void sharesEdited(const std::vector<double>& percents);
    /// A drag or a key press has ended, which closes its undo step.
    void editFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF slotOf(Index bar) const;
    std::vector<double> percents() const;
    void setPercent(std::vector<double> from, double percent);

    std::vector<Bar> bars_;
    Index current_ = 0;
    /// The shares when the drag began, so that dragging a bar back restores the others. Empty between drags.
    std::vector<double> dragged_from_;
};

}  // namespace earshot
