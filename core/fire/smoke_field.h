#pragma once

#include <vector>

#include "core/geometry/vector.h"

namespace earshot {

/// The smoke of the screening model in one tile: a layer under the ceiling, and what has mixed into all of its air.
struct Column {
    float layer_m = 0;
    float layer_per_m = 0;
    float layer_co_ppm = 0;
    /// Above the air around it.
    float layer_rise_k = 0;
    float mixed_per_m = 0;
    float mixed_co_ppm = 0;
    float odour_kg_per_m3 = 0;
};

/// The screening model at one moment. It never changes, so snapshots and frames share it.
struct Haze {
    /// By tile.
    std::vector<Column> columns{};
    /// Outside this there is no more than a trace of smoke.
    Box smoky{};
};

}  // namespace earshot
