#pragma once

#include "core/building/building.h"
#include "core/geometry/shape.h"

namespace earshot {

/// A stair that runs no further than this into a wall is wholly in its room.
inline constexpr double kStairSlackM = 0.12;

/// An upright prism of air: a room, or the part of a stair on one storey that is in no room.
struct AirSpace {
    Index room = kNone;
    Index stair = kNone;
    Index storey = kNone;
    Polygons air{};
    Box bounds{};
    Range z_m{};
};

/// What sound and smoke fill. The rooms come first, in the building's order.
std::vector<AirSpace> airSpacesOf(const Building& building);

Shape footprintOfStair(const Building& building, const BuiltStair& stair);

/// The storeys that a stair stands on, passes or reaches.
std::vector<Index> storeysOfStair(const Building& building, const BuiltStair& stair);

}  // namespace earshot
