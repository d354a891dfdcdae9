#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// A rectangle at any angle.
struct Oblong {
    Vec2 centre{};
    /// A unit vector.
    Vec2 along{1, 0};
    double length_m = 0;
    double width_m = 0;

    Segment spine() const { return {centre - along * (length_m / 2), centre + along * (length_m / 2)}; }
    Oblong turned() const { return {centre, leftOf(along), width_m, length_m}; }
};

/// The smallest about some points that lies in a given direction.
Oblong oblongAbout(std::span<const Vec2> points, Vec2 along);
/// The smallest of all. It lies along its longer side.
Oblong oblongAbout(std::span<const Vec2> points);

}  // namespace earshot
