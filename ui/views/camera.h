#pragma once

#include <optional>
#include <span>

#include <QMatrix4x4>
#include <QPointF>
#include <QSizeF>

#include "core/geometry/vector.h"

namespace earshot {

/// An orbiting camera with Z up, or a plan view with north up. Pixels count from the top left of the view.
class Camera {
public:
    void setViewSize(QSizeF size);
    QSizeF viewSize() const { return size_; }
    bool isPlan() const { return is_plan_; }
    void setPlan(bool is_plan) { is_plan_ = is_plan; }

    /// Shows all of these points, as large as fits in the view less `margins`.
    void frame(std::span<const Vec3> points, const QMarginsF& margins);
    void orbit(QPointF by_px);
    /// Moves the picture with the pointer.
    void pan(QPointF by_px);
    void rise(double by_m) { target_.z += by_m; }
    void centreOn(Vec3 point) { target_ = point; }
    /// Looks out from a point, through a wide lens.
    void lookFrom(Vec3 eye, Vec2 facing, double down_rad = 0);
    /// Closer for a factor above one, keeping what is under the pointer in place.
    void zoom(double factor, QPointF at_px);

    QMatrix4x4 viewProjection() const;
    /// Nothing for a point behind the camera.
    std::optional<QPointF> project(Vec3 point) const;
    /// Where the line of sight through a pixel meets a level plane, if it does.
    std::optional<Vec2> pointOnLevel(QPointF pixel, double z_m) const;
    /// At the distance of the point that the camera looks at.
    double metresPerPixel() const;
    /// At the distance of any point. Infinite well behind the camera.
    double metresPerPixelAt(Vec3 point) const;

private:
    struct Axes {
        Vec3 right, up, forward;
    };
    Axes axes() const;
    Vec3 offsetFor(QPointF by_px) const;

    QSizeF size_{800, 600};
    Vec3 target_;
    double distance_m_ = 50;
    /// Of the building, so that depth stays precise and nothing is clipped.
    double radius_m_ = 50;
    /// The tangent of half the vertical field of view. A long lens keeps walls near upright.
    double half_slope_ = 0.2;
    double yaw_rad_ = -0.3;
    double pitch_rad_ = 0.62;
    bool is_plan_ = false;
};

}  // namespace earshot
