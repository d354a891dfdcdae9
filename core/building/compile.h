#pragma once

#include "core/building/building.h"
#include "core/project/scene.h"

namespace earshot {

/// Builds whatever it can, and reports each object that it had to leave out. Faults that checkScene() finds are not
/// reported again.
Building compileBuilding(const Scene& scene, Problems& problems);

/// What a room of the building was compiled from.
inline const Room& authoredRoom(const Scene& scene, const BuiltRoom& room) {
    return scene.storeys[room.storey].rooms[room.authored];
}

}  // namespace earshot
