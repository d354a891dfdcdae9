#pragma once

#include "core/building/building.h"
#include "core/geometry/shape.h"

namespace earshot {

/// A stair that runs no further than this into a wall is wholly in its room.
inline constexpr double kStairSlackM = 0.12;

/// A vertical prism of air: a room, or the part of a stair on one storey that is in no room.
struct AirSpace {
    Index room = kNone;
    Index stair = kNone;
    Index storey = kNone;
    /// Its area in plan.
    Polygons air{};
    Box bounds{};
    Range z_m{};
};

/// Returns the volumes that sound and smoke fill. The rooms come first, in the building's order.
std::vector<AirSpace> airSpacesOf(const Building& building);

/// Returns the area in plan of all of a stair's flights and landings.
Shape footprintOfStair(const Building& building, const BuiltStair& stair);

/// The storeys that a stair stands on, passes or reaches.
std::vector<Index> storeysOfStair(const Building& building, const BuiltStair& stair);

}  // namespace earshot
