#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/polygon.h"

namespace earshot {

/// A room's plan as a bitmap, turned to follow its longest wall, so that a rectangular room fills it exactly. Pixels
/// are grouped in squares of about a metre; more in a very large room.
struct PixelPlan {
    /// Whether a pixel is outside the room, crossed by a wall with its centre in the room, or wholly inside.
    enum class Pixel : std::uint8_t { Outside, Cut, Whole };

    Vec2 origin{};
    /// The step from one column to the next, and from one row to the next, in the building's coordinates.
    Vec2 across{};
    Vec2 up{};
    Index columns = 0;
    Index rows = 0;
    /// The number of pixels along one side of a square.
    Index per_square = 0;
    /// The pixels, row by row.
    std::vector<Pixel> pixels{};

    double pixelAreaM2() const { return cross(across, up); }
    /// Returns the centre of a pixel in the building's coordinates.
    Vec2 centreOf(Index pixel) const {
        const Index row = pixel / columns;
        return origin + across * (static_cast<double>(pixel % columns) + 0.5) + up * (static_cast<double>(row) + 0.5);
    }
    /// Converts a point of the building to pixels from the bitmap's corner.
    Vec2 toPixels(Vec2 point) const {
        return {dot(point - origin, across) / dot(across, across), dot(point - origin, up) / dot(up, up)};
    }
};

/// Rasterises a room's plan.
PixelPlan pixelPlanOf(const Polygons& air);

}  // namespace earshot
