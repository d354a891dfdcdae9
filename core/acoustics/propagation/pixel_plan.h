#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/polygon.h"

namespace earshot {

/// A room's plan as a bitmap, turned to follow its longest wall, so that a rectangular room fills it exactly. Pixels
/// are grouped in squares of about a metre; more in a very large room.
struct PixelPlan {
    enum class Pixel : std::uint8_t { Outside, Cut, Whole };

    Vec2 origin{};
    /// One pixel along each side of the bitmap, in the building.
    Vec2 across{};
    Vec2 up{};
    Index columns = 0;
    Index rows = 0;
    Index per_square = 0;
    /// Row by row. A cut pixel has its centre in the room and a wall running through it.
    std::vector<Pixel> pixels{};

    double pixelAreaM2() const { return cross(across, up); }
    Vec2 centreOf(Index pixel) const {
        const Index row = pixel / columns;
        return origin + across * (static_cast<double>(pixel % columns) + 0.5) + up * (static_cast<double>(row) + 0.5);
    }
    /// In pixels from the bitmap's corner.
    Vec2 toPixels(Vec2 point) const {
        return {dot(point - origin, across) / dot(across, across), dot(point - origin, up) / dot(up, up)};
    }
};

PixelPlan pixelPlanOf(const Polygons& air);

}  // namespace earshot
