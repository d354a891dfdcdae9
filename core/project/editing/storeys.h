#pragma once

#include "core/project/editing/items.h"

namespace earshot {

// Each of these keeps the stairs joined to their storeys.

/// A scene with one empty storey.
Scene blankScene();

/// An empty storey on top. Gives its position.
Index addStorey(Scene& scene);

/// Puts a copy just above a storey, and raises those that were. It has the rooms, doors, furniture, devices, people and
/// stairs, but no exit, ground or safe zone, since it is not at the same level; nor hazards or readings. Gives its
/// position.
Index copyStorey(Scene& scene, Index storey);

/// Swaps a storey with the next one up for a `step` of 1, or down for -1. Stairs stay where they are.
void moveStorey(Scene& scene, Index storey, int step);

/// With all that is on it. Those above come down, unless it was the lowest.
void removeStorey(Scene& scene, Index storey);

void fitAllRises(Scene& scene);

}  // namespace earshot
