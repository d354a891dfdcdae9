#pragma once

#include <vector>

#include "core/geometry/vector.h"

namespace earshot {

/// The screening model's smoke in one tile: a hot layer under the ceiling, and smoke that is mixed over the full
/// height. Each `per_m` is an extinction coefficient.
struct SmokeColumn {
    /// The depth of the smoke layer.
    float layer_m = 0;
    float layer_per_m = 0;
    float layer_co_ppm = 0;
    /// The temperature of the layer above ambient.
    float layer_rise_k = 0;
    float mixed_per_m = 0;
    float mixed_co_ppm = 0;
    float odour_kg_per_m3 = 0;
};

/// The screening model's smoke at one moment. It is immutable, so snapshots and frames share it.
struct SmokeField {
    /// One entry per tile.
    std::vector<SmokeColumn> columns{};
    /// There is no more than a trace of smoke outside this box.
    Box smoke_bounds{};
};

}  // namespace earshot
