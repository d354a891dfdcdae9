#pragma once

#include <set>

#include "core/building/building.h"
#include "core/project/scene.h"

namespace earshot {

/// The parts of a scene that determine a building's geometry. Its storeys, rooms and doors keep only the keys that bear
/// on geometry, so editing a door's state or a room's noise does not recompile the building.
struct BuildingInput {
    std::vector<Storey> storeys{};
    std::vector<Stair> stairs{};
    std::vector<Obstacle> obstacles{};
    /// For each obstacle, whether a trigger can move it. Such an obstacle is validated but is not part of the building.
    std::vector<bool> is_movable{};
    std::vector<Railing> railings{};
    /// The storeys on which occupants walk outdoors to a safe zone, where an obstacle need not be in a room.
    std::set<Index> storeys_with_safe_zones{};
    bool operator==(const BuildingInput&) const = default;
};

/// Extracts the geometry of a scene.
BuildingInput buildingInputOf(const Scene& scene);

/// Compiles as much of the building as it can, and reports each object that it has to leave out. Faults that
/// checkScene() finds are not reported again.
Building bake(const BuildingInput& input, Problems& problems);

/// Returns the room of the scene that a room of the building was compiled from.
inline const Room& sceneRoomOf(const Scene& scene, const BuiltRoom& room) {
    return scene.storeys[room.storey].rooms[room.scene_index];
}

}  // namespace earshot
