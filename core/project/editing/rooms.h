#pragma once

#include "core/project/editing/walls.h"

namespace earshot {

/// Throws InputError for an outline that crosses itself or has no area.
void requireSimple(const Ring& outline);

/// A room that is drawn wholly inside another is cut out of it, with a wall of `wall_m`. Throws as requireSimple()
/// does.
Item addRoom(Scene& scene, Index storey, const Ring& outline, const std::string& use, double wall_m);

/// Puts a wall along a line, from side to side of each room that the line is in, and gives the new rooms. Groups that
/// named a room name both halves.
Items splitRooms(Scene& scene, Index storey, const Segment& line, double wall_m);

/// Takes out the walls and doors between rooms of one storey, and gives the room that is left, which is the first.
/// Throws InputError unless they make one piece.
Item joinRooms(Scene& scene, const Items& rooms);

}  // namespace earshot
