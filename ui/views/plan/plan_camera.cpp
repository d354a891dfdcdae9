#include "ui/views/plan/plan_camera.h"

namespace earshot {

namespace {

constexpr Range kPlanScaleMPerPx{0.0005, 100};

}  // namespace

void PlanCamera::setProjection(std::function<QPointF(Vec2)> projection, double metres_per_px) {
    projection_ = std::move(projection);
    metres_per_px_ = metres_per_px;
}

QPointF PlanCamera::pixelOf(Vec2 point) const {
    // Qt's painter is slow, or fails, with coordinates that are far beyond any screen.
    constexpr double kFarPx = 2e6;
    if (projection_) {
        const QPointF pixel = projection_(point);
        return {std::clamp(pixel.x(), -kFarPx, kFarPx), std::clamp(pixel.y(), -kFarPx, kFarPx)};
    }
    const Vec2 away = (point - centre_) / metres_per_px_;
    return {size_.width() / 2 + std::clamp(away.x, -kFarPx, kFarPx),
            size_.height() / 2 - std::clamp(away.y, -kFarPx, kFarPx)};
}

QPolygonF PlanCamera::pixelsOf(const Ring& points) const {
    QPolygonF pixels;
    for (const Vec2 point : points) {
        pixels << pixelOf(point);
    }
    return pixels;
}

Vec2 PlanCamera::pointAt(QPointF pixel) const {
    return centre_ + Vec2{pixel.x() - size_.width() / 2, size_.height() / 2 - pixel.y()} * metres_per_px_;
}

Box PlanCamera::inView() const {
    if (projection_) {
        return {{-kInfinity, -kInfinity}, {kInfinity, kInfinity}};
    }
    return {pointAt({0, size_.height()}), pointAt({size_.width(), 0})};
}

void PlanCamera::frame(const Box& box, double margin_px) {
    centre_ = box.centre();
    const double needed = std::max(box.size().x / std::max(size_.width() - 2 * margin_px, 1.0),
                                   box.size().y / std::max(size_.height() - 2 * margin_px, 1.0));
    metres_per_px_ = std::clamp(needed, kPlanScaleMPerPx.least, kPlanScaleMPerPx.most);
}

void PlanCamera::pan(QPointF by_px) {
    centre_ -= Vec2{by_px.x(), -by_px.y()} * metres_per_px_;
}

void PlanCamera::zoom(double factor, QPointF at_px) {
    const Vec2 held = pointAt(at_px);
    metres_per_px_ = std::clamp(metres_per_px_ / factor, kPlanScaleMPerPx.least, kPlanScaleMPerPx.most);
    centre_ += held - pointAt(at_px);
}

}  // namespace earshot
