#pragma once

#include "core/building/building.h"

namespace earshot {

/// A room or a stair, as a node of the graph that limits which areas can be seen from which.
struct SightArea {
    Box bounds{};
    Range z_m{};
    /// Whether it is convex, so that any two points in it see each other.
    bool is_convex = false;
    /// The portals of its doors and exits. Sight passes those that are open.
    std::vector<Index> doors{};
    /// The areas that it may be seen from along a stair, or through an opening in a floor.
    std::vector<Index> open_neighbours{};
};

/// One node for each area of the building, followed by one for the outdoors.
using SightGraph = std::vector<SightArea>;

/// Builds the graph of which areas adjoin through doors, stairs and floor openings.
SightGraph sightGraphOf(const Building& building);

}  // namespace earshot
