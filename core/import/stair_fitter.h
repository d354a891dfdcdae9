#pragma once

#include "core/import/job.h"
#include "core/import/treads.h"

namespace earshot {

/// Adds a stair for each path that joins two storeys. A model's stair seldom ends exactly at its rooms' floors, so its
/// ends are moved, and then it is narrowed, until occupants can get on and off it.
void addFittedStairs(const std::vector<StairPath>& stair_paths, ImportJob& job);

/// Returns the floor level of each of a scene's storeys.
std::vector<double> elevationsOf(const Scene& scene);

}  // namespace earshot
