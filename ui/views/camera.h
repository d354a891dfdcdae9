#pragma once

#include <optional>
#include <span>

#include <QMatrix4x4>
#include <QPointF>
#include <QSizeF>

#include "core/geometry/vector.h"

namespace earshot {

/// Where an orbiting camera is, and what it looks at.
struct CameraPose {
    Vec3 target{};
    double distance_m = 0;
    /// The way that it looks, anticlockwise from the X axis.
    double heading_rad = 0;
    /// How far below the horizontal it looks.
    double tilt_rad = 0;
};

/// The camera of the 3D view: an orbiting perspective with Z up, or an orthographic plan with north up. Pixels count
/// from the top left of the view.
class Camera {
public:
    /// Sets the size of the view in pixels.
    void setViewSize(QSizeF size);
    QSizeF viewSize() const { return size_; }
    bool isPlan() const { return is_plan_; }
    /// Switches between the plan and the perspective view.
    void setPlan(bool is_plan) { is_plan_ = is_plan; }

    /// Returns where the camera is. In plan, the angles are those that it has on returning to perspective.
    CameraPose pose() const;
    /// Moves the camera to a pose.
    void setPose(const CameraPose& pose);

    /// Moves and zooms so that the points fill the view, less `margins`.
    void frame(std::span<const Vec3> points, const QMarginsF& margins);
    /// Rotates about the target by a drag of the pointer.
    void orbit(QPointF by_px);
    /// Carries the camera and its target anticlockwise about a vertical axis.
    void turnAbout(Vec2 axis, double by_rad);
    /// Moves the picture by a drag of the pointer.
    void pan(QPointF by_px);
    /// Moves the target up, or down for a negative distance.
    void rise(double by_m) { target_.z += by_m; }
    Vec3 target() const { return target_; }
    /// Makes this point the target, which the camera looks at and orbits.
    void centreOn(Vec3 point) { target_ = point; }
    /// Switches to a wide-angle view from `eye`, in the direction `facing` and tilted down by `down_rad`.
    void lookFrom(Vec3 eye, Vec2 facing, double down_rad = 0);
    /// Zooms in for a factor above one, keeping the point under `at_px` in place.
    void zoom(double factor, QPointF at_px);

    /// Returns the point from which the camera looks. In plan it is straight above the target.
    Vec3 eye() const;
    /// Returns the matrix from building coordinates to clip space.
    QMatrix4x4 viewProjection() const;
    /// Returns the pixel of a point, or nothing if it is behind the camera.
    std::optional<QPointF> project(Vec3 point) const;
    /// Returns where the line of sight through a pixel meets the horizontal plane at `z_m`, if it does.
    std::optional<Vec2> pointOnLevel(QPointF pixel, double z_m) const;
    /// Returns the size of a pixel at the distance of the target.
    double metresPerPixel() const;
    /// Returns the size of a pixel at the distance of a point, or infinity for a point well behind the camera.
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
    /// The radius of what was last framed. It sets the far plane, so that depth is precise and nothing is clipped.
    double radius_m_ = 50;
    /// The tangent of half the vertical field of view. A long lens keeps walls near upright.
    double tan_half_fov_ = 0.2;
    double yaw_rad_ = -0.3;
    double pitch_rad_ = 0.62;
    bool is_plan_ = false;
};

}  // namespace earshot
