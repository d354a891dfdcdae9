#pragma once

#include <QPolygonF>
#include <QSizeF>

#include "core/geometry/polygon.h"

namespace earshot {

/// Looks straight down on the scene's own coordinates, with north up. Pixels count from the top left of the view.
class PlanCamera {
public:
    void setViewSize(QSizeF size) { size_ = size; }
    QSizeF viewSize() const { return size_; }
    double metresPerPixel() const { return metres_per_px_; }

    QPointF pixelOf(Vec2 point) const;
    QPolygonF pixelsOf(const Ring& points) const;
    Vec2 pointAt(QPointF pixel) const;
    Box inView() const;

    void frame(const Box& box, double margin_px);
    /// Moves the picture with the pointer.
    void pan(QPointF by_px);
    /// Closer for a factor above one, keeping what is under the pointer in place.
    void zoom(double factor, QPointF at_px);

private:
    QSizeF size_{800, 600};
    Vec2 centre_;
    double metres_per_px_ = 0.04;
};

}  // namespace earshot
