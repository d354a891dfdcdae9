#pragma once

#include <vector>

#include <QColor>
#include <QWidget>

#include "core/base/units.h"

namespace earshot {

/// Shares of a whole, as bars that can be dragged, or moved with the arrow keys. The others make room in proportion.
class ShareHistogram : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        QRgb colour = 0;
        double share = 0;
    };

    ShareHistogram();

    /// The shares need not add up to anything.
    void setBars(std::vector<Bar> bars);
    /// Where the top of a bar is when it stands at this percentage.
    QPoint pointFor(Index bar, double percent) const;
    QSize sizeHint() const override { return {240, 140}; }

signals:
    /// In percent, adding up to 100.
    void sharesEdited(const std::vector<double>& percents);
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
    /// The shares when the drag began, so that the others come back if the bar does. Empty between drags.
    std::vector<double> dragged_from_;
};

}  // namespace earshot
