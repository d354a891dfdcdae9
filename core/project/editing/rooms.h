#pragma once

#include "core/project/editing/walls.h"

namespace earshot {

/// Throws InputError for an outline that crosses itself or has no area.
void requireSimple(const Ring& outline);

/// Adds a room and returns it. A room that is drawn wholly inside another is cut out of it, with a wall `wall_m` thick.
/// Throws as requireSimple() does.
Item addRoom(Scene& scene, Index storey, const Ring& outline, const std::string& use, double wall_m);

/// Puts a wall along a line, across each room that the line is in, and returns the new rooms. A group that named a
/// split room names both halves.
Items splitRooms(Scene& scene, Index storey, const Segment& line, double wall_m);

/// Removes the walls and doors between rooms of one storey, and returns the merged room, which is the first of them.
/// Throws InputError unless they form one piece.
Item joinRooms(Scene& scene, const Items& rooms);

}  // namespace earshot
