#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Whom a scene puts in a room. It is the same for every seed.
struct RoomOccupancy {
    /// Someone may start in it, or has a point or a refuge to go to in it.
    bool is_occupied = false;
    /// It may hold more sleepers than it has beds, so a pillow can be anywhere on its floor.
    bool has_sleepers_without_beds = false;
    /// Where the scene places sleepers in it by position.
    std::vector<Vec2> pillows{};
    bool operator==(const RoomOccupancy&) const = default;
};

/// By room.
std::vector<RoomOccupancy> occupancyOf(const World& world);

}  // namespace earshot
