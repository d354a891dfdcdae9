#pragma once

#include "core/project/scene.h"

namespace earshot {

inline constexpr Index kMostSceneStoreys = 1000;
inline constexpr Index kMostSceneRooms = 20000;
/// Doors, alarms, obstacles and so on.
inline constexpr Index kMostOfOneKind = 50000;
/// Designs, and likewise scenarios.
inline constexpr Index kMostVariants = 100;
/// The JSON values of one file.
inline constexpr Index kMostSceneValues = 1000000;
/// Of one room, with its holes and voids.
inline constexpr Index kMostRoomCorners = 10000;

/// An error for each count that is past its limit. Such a scene is neither opened nor saved.
void checkLimits(const Scene& scene, Problems& problems);

}  // namespace earshot
