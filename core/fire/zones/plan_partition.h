#pragma once

#include "core/geometry/shape.h"

namespace earshot {

/// A plan divided at the constrictions that hold back a smoke layer.
struct ZonePartition {
    /// A place where two parts meet.
    struct Mouth {
        std::array<Index, 2> parts{};
        double width_m = 0;
        Vec2 at{};
    };
    std::vector<Polygons> parts{};
    std::vector<Mouth> mouths{};
};

/// Divides a plan where its width changes, as where a corridor leaves a hall. The result depends only on the shape, and
/// not on its position or direction. Columns are ignored. Each part holds at least one of `points`, unless it touches
/// no other part.
ZonePartition partitionAtConstrictions(const Shape& plan, std::span<const Vec2> points);

}  // namespace earshot
