#pragma once

#include "core/import/ifc/ifc_doorways.h"
#include "core/import/ifc/ifc_walls.h"

namespace earshot {

/// Puts doorways into the walls between the scene's rooms, and decides which are exits. It gives back the doors that
/// have a room on one side only and are no exits, since a stair may be on the other.
std::vector<IfcDoorway> addIfcDoors(const std::vector<IfcDoorway>& doorways, const std::vector<IfcWalls>& walls,
                                    const FloorLevels& floors_m, ImportJob& job);

/// Adds those of some doors that stand across an end of one of the scene's stairs, and withdraws the notes that left
/// them out.
void addDoorsAtStairs(const std::vector<IfcDoorway>& doorways, ImportJob& job);

}  // namespace earshot
