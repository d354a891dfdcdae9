#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// A rectangle at any angle.
struct OrientedRect {
    Vec2 centre{};
    /// The unit vector in the direction of its length.
    Vec2 along{1, 0};
    double length_m = 0;
    double width_m = 0;

    /// Returns the centre line from one end to the other.
    Segment centreSegment() const { return {centre - along * (length_m / 2), centre + along * (length_m / 2)}; }
    /// Returns the same rectangle with its length and width exchanged.
    OrientedRect turned() const { return {centre, leftOf(along), width_m, length_m}; }
};

/// Returns the smallest rectangle around the points whose length lies along the unit vector `along`.
OrientedRect orientedRectAround(std::span<const Vec2> points, Vec2 along);
/// Returns the rectangle of least area around the points. Its length is its longer side.
OrientedRect orientedRectAround(std::span<const Vec2> points);

}  // namespace earshot
