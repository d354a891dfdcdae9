#pragma once

#include "core/project/scene.h"

namespace earshot {

/// Fixes an alarm where it is in plan: to a wall within 0.3 m, facing into the room, or else to the ceiling, facing
/// down. A bed shaker, and an alarm that is in no room, stay as they are.
void mountAlarm(const Scene& scene, Alarm& alarm);

/// Aims it in the same way, but keeps its height.
void aimAlarm(const Scene& scene, Alarm& alarm);

/// Call once an alarm has been moved from `before`. If it was aimed as mountAlarm() aims it, it is aimed for its new
/// place, and it changes height only if it has gone from a wall to the ceiling or back. Any other aim is the user's.
void remountAlarm(const Scene& scene, const Alarm& before, Alarm& alarm);

}  // namespace earshot
