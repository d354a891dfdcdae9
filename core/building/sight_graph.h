#pragma once

#include "core/building/building.h"

namespace earshot {

/// A room or a stair, as sight passes through it.
struct SightArea {
    Box bounds{};
    Range z_m{};
    /// Any two points in it see each other.
    bool is_convex = false;
    /// Its doors and exits. Sight passes those that are open.
    std::vector<Index> doors{};
    /// The areas that it may be seen from over a stair, or through an opening in a floor.
    std::vector<Index> wells{};
};

/// By area, with the outdoors last.
using SightGraph = std::vector<SightArea>;

SightGraph sightGraphOf(const Building& building);

}  // namespace earshot
