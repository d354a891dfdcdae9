#pragma once

#include "core/geometry/patch.h"

namespace earshot {

/// An affine transform, given as the origin and axes of a part's own coordinates in its parent's. The axes may be
/// scaled, sheared or mirrored.
struct Axes {
    Vec3 origin{};
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    /// Transforms a direction, which the origin does not affect.
    Vec3 turned(Vec3 step) const { return x * step.x + y * step.y + z * step.z; }
    Vec3 operator()(Vec3 point) const { return origin + turned(point); }
    Axes operator*(const Axes& inner) const {
        return {(*this)(inner.origin), turned(inner.x), turned(inner.y), turned(inner.z)};
    }

    /// Returns right-handed orthonormal axes with Z along `up` and X as near to `toward` as it can be.
    static Axes square(Vec3 origin, Vec3 up, Vec3 toward) {
        const Vec3 z = dot3(up, up) > 0 ? unit3(up) : Vec3{0, 0, 1};
        Vec3 x = toward - z * dot3(toward, z);
        x = unit3(dot3(x, x) > 1e-12 ? x : cross3({0, 1, 0}, z));
        return {origin, x, cross3(z, x), z};
    }
    /// Returns the transform that scales each axis by a factor.
    static Axes scaled(Vec3 by) { return {{}, {by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }
};

/// A polyline in 3D.
using Path3 = std::vector<Vec3>;

/// Returns points along an arc of the unit circle of `axes`, both ends included, no more than 7.5° apart.
inline Path3 arcIn(const Axes& axes, double start_rad, double sweep_rad) {
    constexpr double kTurnRad = 2 * std::numbers::pi;
    sweep_rad = std::isfinite(sweep_rad) ? std::clamp(sweep_rad, -kTurnRad, kTurnRad) : 0;
    Path3 points(static_cast<Index>(std::max(std::ceil(std::abs(sweep_rad) / kTurnRad * 48 - 1e-6), 4.0)) + 1);
    for (Index i = 0; i < points.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(points.size() - 1);
        points[i] = axes(raised(directionAt(start_rad + sweep_rad * share), 0));
    }
    return points;
}

/// Returns the signed angle swept from one angle to another in a given direction. Equal angles are a whole turn apart.
inline double sweepBetween(double from_rad, double to_rad, bool is_anticlockwise) {
    constexpr double kTurnRad = 2 * std::numbers::pi;
    const double sweep_rad = std::fmod(is_anticlockwise ? to_rad - from_rad : from_rad - to_rad, kTurnRad);
    return (sweep_rad > 1e-9 ? sweep_rad : sweep_rad + kTurnRad) * (is_anticlockwise ? 1 : -1);
}

/// The centre of the circle through three points, unless they are in line.
inline std::optional<Vec2> centreThrough(Vec2 a, Vec2 b, Vec2 c) {
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    if (!(std::abs(cross(u, v)) > 1e-9 * length(u) * length(v))) {
        return std::nullopt;
    }
    return a + leftOf(u * dot(v, v) - v * dot(u, u)) / (2 * cross(u, v));
}

}  // namespace earshot
