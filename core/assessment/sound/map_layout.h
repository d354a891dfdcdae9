#pragma once

#include "core/building/building.h"

namespace earshot {

/// A grid of square cells over one storey, stored row by row from the lowest Y. Each value is for the centre of its
/// square.
struct FloorGrid {
    Box bounds{};
    Index columns = 0;
    Index rows = 0;
    /// The mapped quantity, such as a level in dB (minus infinity in silence) or a share from 0 to 1. It is NaN away
    /// from the floor.
    std::vector<float> values{};

    /// Returns the value of the square that contains a point, or NaN outside the grid.
    float valueAt(Vec2 point) const;
};

/// The points at which a building's floor maps are sampled.
struct MapLayout {
    /// One sampling point, with the grid square that it fills and the room that it is in.
    struct Sample {
        Index storey = kNone;
        Index square = kNone;
        Index room = kNone;
        /// The point, at the ear height of a standing occupant.
        Vec3 ear{};
    };
    /// A grid for each storey, filled with NaN.
    std::vector<FloorGrid> blank{};
    std::vector<Sample> samples{};
};

/// Lays out the sampling points of a building's floor maps. A large building gets a coarser spacing.
MapLayout mapLayoutOf(const Building& building, double finest_spacing_m = 0.1);

}  // namespace earshot
