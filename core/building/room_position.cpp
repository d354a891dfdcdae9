#include "core/building/room_position.h"

#include <fmt/core.h>

#include "core/building/barriers.h"

namespace earshot {

std::optional<RoomPosition> roomPositionAt(const Building& building, Index storey, Vec2 at, const Subject& subject,
                                           Problems& problems) {
    const std::optional<PointInRoom> found = findRoom(building, storey, at - building.origin);
    if (!found) {
        problems.error(subject, fmt::format("At ({}, {}) it is in no room of storey '{}'.", at.x, at.y,
                                            building.storeys[storey].id));
        return std::nullopt;
    }
    return RoomPosition{storey, found->room, raised(found->at, building.storeys[storey].elevation_m)};
}

}  // namespace earshot
