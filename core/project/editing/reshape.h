#pragma once

#include "core/project/editing/walls.h"

namespace earshot {

// Doors move with the walls that they are in. Unless `alone` is set, so do the adjoining walls and corners of
// neighbouring rooms.

/// Moves one point of an item. A door's end stays on the door's line.
void moveCorner(Scene& scene, const Item& item, Index corner, Vec2 to, bool alone);

/// Moves one edge of an outline along its normal, by the component of `by` in that direction.
void moveEdge(Scene& scene, const Item& item, Index edge, Vec2 by, bool alone);

/// Adds a corner at the nearest point of an edge.
void insertCorner(Scene& scene, const Item& item, Index edge, Vec2 near);
/// Removes a corner of an outline, unless only three are left.
void removeCorner(Scene& scene, const Item& item, Index corner);

}  // namespace earshot
