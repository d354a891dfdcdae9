#pragma once

#include "core/assessment/suggestion/alike_rooms.h"

namespace earshot {

/// Places in a room, or in the space of a stair, where a device can be fixed, as alarms with only a storey, a position,
/// a height and an aim: on solid wall that has floor beneath it, facing in; and, far from the walls of a room that is
/// not too tall, on the ceiling, facing down.
std::vector<Alarm> mountsIn(const World& world, Index space);

/// The place in a room that corresponds to a mount in the first room of its set. Nothing if no device can go there.
std::optional<Alarm> mountLike(const World& world, const Alarm& mount, const AlikeRoom& room);

}  // namespace earshot
