#pragma once

#include <functional>

#include <QPolygonF>
#include <QSizeF>

#include "core/geometry/polygon.h"

namespace earshot {

/// Maps scene coordinates to the pixels of the 2D plan, with north up. Pixels count from the top left of the view.
class PlanCamera {
public:
    void setViewSize(QSizeF size) { size_ = size; }
    QSizeF viewSize() const { return size_; }
    double metresPerPixel() const { return metres_per_px_; }

    /// Has pixelOf() use the projection of another view, such as that of a floor in perspective. `metres_per_px` is its
    /// usual scale. All of the scene then counts as in view.
    void setProjection(std::function<QPointF(Vec2)> projection, double metres_per_px);

    /// Returns the pixel of a point, clamped to a range that Qt can paint.
    QPointF pixelOf(Vec2 point) const;
    /// Returns the pixel of each point.
    QPolygonF pixelsOf(const Ring& points) const;
    /// Returns the point in the scene at a pixel.
    Vec2 pointAt(QPointF pixel) const;
    /// Returns the part of the scene that the view covers.
    Box inView() const;

    /// Centres and zooms the view so that a box fills it, less a margin on each side.
    void frame(const Box& box, double margin_px);
    /// Moves the picture by a drag of the pointer.
    void pan(QPointF by_px);
    /// Zooms in for a factor above one, keeping the point under `at_px` in place.
    void zoom(double factor, QPointF at_px);

private:
    QSizeF size_{800, 600};
    Vec2 centre_;
    double metres_per_px_ = 0.04;
    std::function<QPointF(Vec2)> projection_;
};

}  // namespace earshot
