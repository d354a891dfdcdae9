#pragma once

#include "core/project/editing/items.h"

namespace earshot {

// Each of these keeps the stairs joined to their storeys.

/// Makes a scene with one empty storey.
Scene blankScene();

/// Adds an empty storey at the top, and returns its position.
Index addStorey(Scene& scene);

/// Inserts a copy just above a storey, raises the storeys above it, and returns the copy's position. Rooms, doors,
/// furniture, devices, occupants and stairs are copied. Exits, grounds, safe zones, hazards and readings are not.
Index copyStorey(Scene& scene, Index storey);

/// Swaps a storey with the next one up for a `step` of 1, or down for -1. Stairs stay where they are.
void moveStorey(Scene& scene, Index storey, int step);

/// Removes a storey with everything on it. The storeys above are lowered, unless it is the lowest.
void removeStorey(Scene& scene, Index storey);

/// Scales the rise of every stair to the height between its storeys.
void fitAllStairRises(Scene& scene);

}  // namespace earshot
