#pragma once

#include "core/project/scene.h"

namespace earshot {

/// Mounts an alarm at its position in plan: on a wall within 0.3 m, facing into the room, or else on the ceiling,
/// facing down. A bed shaker, and an alarm that is in no room, are left unchanged.
void mountAlarm(const Scene& scene, Alarm& alarm);

/// Aims an alarm as mountAlarm() does, but keeps its height.
void aimAlarm(const Scene& scene, Alarm& alarm);

/// Updates an alarm that has been moved from `before`. If it was aimed as mountAlarm() aims it, it is aimed for its new
/// position, and it keeps its height if it stays on a wall. Any other aim is the user's, and is kept.
void remountAlarm(const Scene& scene, const Alarm& before, Alarm& alarm);

}  // namespace earshot
