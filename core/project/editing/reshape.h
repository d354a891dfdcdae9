#pragma once

#include "core/project/editing/walls.h"

namespace earshot {

// Doors go with the walls that they are in. Unless `alone`, so do the walls and corners of neighbouring rooms.

/// Moves one point of an item. A door's end stays on the door's line.
void moveCorner(Scene& scene, const Item& item, Index corner, Vec2 to, bool alone);

/// Moves one edge of an outline square to itself, as far as `by` goes that way.
void moveEdge(Scene& scene, const Item& item, Index edge, Vec2 by, bool alone);

/// Adds a corner at the nearest point of an edge.
void insertCorner(Scene& scene, const Item& item, Index edge, Vec2 near);
/// Does nothing to a triangle.
void removeCorner(Scene& scene, const Item& item, Index corner);

}  // namespace earshot
