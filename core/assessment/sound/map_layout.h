#pragma once

#include "core/building/building.h"

namespace earshot {

/// A square grid over one storey, row by row from the lowest Y. Each value stands at the middle of its square.
struct FloorGrid {
    Box bounds{};
    Index columns = 0;
    Index rows = 0;
    /// In dB, which is minus infinity in silence, or a share from 0 to 1. Not a number away from the floor.
    std::vector<float> values{};

    float valueAt(Vec2 point) const;
};

/// Where a building's floor maps are sampled.
struct MapLayout {
    struct Sample {
        Index storey = kNone;
        Index square = kNone;
        Index room = kNone;
        /// At the height of a standing person's ears.
        Vec3 ear{};
    };
    /// By storey, with no values yet.
    std::vector<FloorGrid> blank{};
    std::vector<Sample> samples{};
};

MapLayout mapLayoutOf(const Building& building, double finest_spacing_m = 0.1);

}  // namespace earshot
