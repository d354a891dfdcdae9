#pragma once

#include "core/project/scene.h"

namespace earshot {

inline constexpr Index kMaxSceneStoreys = 1000;
inline constexpr Index kMaxSceneRooms = 20000;
/// The limit for each other kind of object, such as doors, alarms or obstacles.
inline constexpr Index kMaxObjectsOfOneKind = 50000;
/// The limit for designs, and separately for scenarios.
inline constexpr Index kMaxVariants = 100;
/// The limit for JSON values in one file.
inline constexpr Index kMaxSceneValues = 1000000;
/// The limit for the corners of one room, including those of its holes and voids.
inline constexpr Index kMaxRoomCorners = 10000;

/// Reports an error for each count that exceeds its limit. Such a scene can be neither opened nor saved.
void checkLimits(const Scene& scene, Problems& problems);

}  // namespace earshot
