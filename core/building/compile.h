#pragma once

#include <set>

#include "core/building/building.h"
#include "core/project/scene.h"

namespace earshot {

/// All that shapes a building. Its storeys, rooms and doors keep only the keys that bear on geometry, so an edit of a
/// door's state or of a room's noise compiles nothing again.
struct BuildingInput {
    std::vector<Storey> storeys{};
    std::vector<Stair> stairs{};
    std::vector<Obstacle> obstacles{};
    /// By obstacle: a trigger can move it, so it is checked but is no part of the building.
    std::vector<bool> is_movable{};
    std::vector<Railing> railings{};
    /// The storeys on which people walk outdoors to a safe zone, where an obstacle need be in no room.
    std::set<Index> storeys_with_safe_zones{};
    bool operator==(const BuildingInput&) const = default;
};

BuildingInput buildingInputOf(const Scene& scene);

/// Builds whatever it can, and reports each object that it had to leave out. Faults that checkScene() finds are not
/// reported again.
Building bake(const BuildingInput& input, Problems& problems);

/// What a room of the building was compiled from.
inline const Room& authoredRoom(const Scene& scene, const BuiltRoom& room) {
    return scene.storeys[room.storey].rooms[room.authored];
}

}  // namespace earshot
