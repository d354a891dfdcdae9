#include "ui/views/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <QMarginsF>

namespace earshot {
namespace {

Vec3 moved(Vec3 point, Vec3 direction, double by) {
    return point + direction * by;
}

}  // namespace

void Camera::setViewSize(QSizeF size) {
    size_ = size.expandedTo({1, 1});
}

CameraPose Camera::pose() const {
    return {target_, distance_m_, yaw_rad_ + std::numbers::pi / 2, pitch_rad_};
}

void Camera::setPose(const CameraPose& pose) {
    target_ = pose.target;
    distance_m_ = pose.distance_m;
    yaw_rad_ = pose.heading_rad - std::numbers::pi / 2;
    pitch_rad_ = pose.tilt_rad;
}

Camera::Axes Camera::axes() const {
    if (is_plan_) {
        return {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
    }
    const Vec2 right = directionAt(yaw_rad_);
    const Vec2 ahead = leftOf(right);
    return {raised(right, 0), raised(ahead * std::sin(pitch_rad_), std::cos(pitch_rad_)),
            raised(ahead * std::cos(pitch_rad_), -std::sin(pitch_rad_))};
}

double Camera::metresPerPixel() const {
    return 2 * tan_half_fov_ * distance_m_ / size_.height();
}

double Camera::metresPerPixelAt(Vec3 point) const {
    const double depth = is_plan_ ? 1 : 1 + dot3(point - target_, axes().forward) / distance_m_;
    return depth < -0.5 ? kInfinity : metresPerPixel() * std::max(depth, 0.01);
}

Vec3 Camera::offsetFor(QPointF by_px) const {
    return moved(moved({}, axes().right, by_px.x() * metresPerPixel()), axes().up, -by_px.y() * metresPerPixel());
}

void Camera::frame(std::span<const Vec3> points, const QMarginsF& margins) {
    if (points.empty()) {
        return;
    }
    target_ = {};
    for (const Vec3 point : points) {
        target_ = moved(target_, point, 1 / static_cast<double>(points.size()));
    }
    radius_m_ = 1;
    for (const Vec3 point : points) {
        radius_m_ = std::max(radius_m_, distance3(point, target_));
    }
    distance_m_ = radius_m_ / tan_half_fov_;
    const QRectF whole({}, size_);
    const QRectF room = whole.marginsRemoved(margins).isValid() ? whole.marginsRemoved(margins) : whole;
    // Under perspective the picture's size is not quite inversely proportional to distance, so the fit is iterated.
    for (int pass = 0; pass < 6; ++pass) {
        Box seen;
        for (const Vec3 point : points) {
            const QPointF pixel = project(point).value_or(whole.center());
            seen.add({pixel.x(), pixel.y()});
        }
        pan(room.center() - QPointF(seen.centre().x, seen.centre().y));
        zoom(1 / std::max({seen.size().x / room.width(), seen.size().y / room.height(), 0.1}), room.center());
    }
}

void Camera::lookFrom(Vec3 eye, Vec2 facing, double down_rad) {
    is_plan_ = false;
    tan_half_fov_ = 0.65;
    distance_m_ = 2;
    pitch_rad_ = down_rad;
    yaw_rad_ = std::atan2(-facing.x, facing.y);
    target_ = moved(eye, axes().forward, distance_m_);
}

void Camera::orbit(QPointF by_px) {
    constexpr double kRadPerPixel = 0.006;
    yaw_rad_ -= by_px.x() * kRadPerPixel;
    pitch_rad_ = std::clamp(pitch_rad_ + by_px.y() * kRadPerPixel, 0.08, 1.55);
}

void Camera::turnAbout(Vec2 axis, double by_rad) {
    yaw_rad_ += by_rad;
    target_ = raised(axis + rotated(plan(target_) - axis, by_rad), target_.z);
}

void Camera::pan(QPointF by_px) {
    target_ = moved(target_, offsetFor(by_px), -1);
}

void Camera::zoom(double factor, QPointF at_px) {
    const double distance_m = std::clamp(distance_m_ / factor, 3.0, 100 * radius_m_);
    target_ = moved(target_, offsetFor(at_px - QRectF({}, size_).center()), 1 - distance_m / distance_m_);
    distance_m_ = distance_m;
}

Vec3 Camera::eye() const {
    return moved(target_, axes().forward, -distance_m_);
}

QMatrix4x4 Camera::viewProjection() const {
    const auto vector = [](Vec3 v) {
        return QVector3D(static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z));
    };
    const auto aspect = static_cast<float>(size_.width() / size_.height());
    const auto far_m = static_cast<float>(distance_m_ + 10 * radius_m_);
    QMatrix4x4 matrix;
    if (is_plan_) {
        const auto half_m = static_cast<float>(tan_half_fov_ * distance_m_);
        matrix.ortho(-half_m * aspect, half_m * aspect, -half_m, half_m, -far_m, far_m);
    } else {
        const auto near_m = static_cast<float>(distance_m_ / 20);
        const auto half_m = static_cast<float>(tan_half_fov_) * near_m;
        matrix.frustum(-half_m * aspect, half_m * aspect, -half_m, half_m, near_m, far_m);
    }
    matrix.lookAt(vector(eye()), vector(target_), vector(axes().up));
    return matrix;
}

std::optional<QPointF> Camera::project(Vec3 point) const {
    const auto [right, up, forward] = axes();
    const Vec3 offset = point - target_;
    const double depth = is_plan_ ? 1 : 1 + dot3(offset, forward) / distance_m_;
    if (depth <= 1e-3) {
        return std::nullopt;
    }
    return QRectF({}, size_).center() + QPointF(dot3(offset, right), -dot3(offset, up)) / (metresPerPixel() * depth);
}

std::optional<Vec2> Camera::pointOnLevel(QPointF pixel, double z_m) const {
    const Vec3 through = moved(target_, offsetFor(pixel - QRectF({}, size_).center()), 1);
    if (is_plan_) {
        return plan(through);
    }
    const Vec3 from = eye();
    const double t = (z_m - from.z) / (through.z - from.z);
    return t > 0 && t < 1000 ? std::optional(lerp(plan(from), plan(through), t)) : std::nullopt;
}

}  // namespace earshot
