#pragma once

#include "core/import/ifc/ifc_doorways.h"
#include "core/import/ifc/ifc_walls.h"

namespace earshot {

/// Places doorways in the walls between the scene's rooms, and decides which are exits. Returns the doors that have a
/// room on one side only and are not exits, since a stair may be on the other side.
std::vector<IfcDoorway> addIfcDoors(const std::vector<IfcDoorway>& doorways, const std::vector<IfcWalls>& walls,
                                    const FloorLevels& floors_m, ImportJob& job);

/// Adds those of the doorways that stand across an end of one of the scene's stairs, and withdraws the notes that left
/// them out.
void addDoorsAtStairs(const std::vector<IfcDoorway>& doorways, ImportJob& job);

}  // namespace earshot
