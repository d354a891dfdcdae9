#pragma once

#include "core/import/job.h"
#include "core/import/treads.h"

namespace earshot {

/// Makes a stair of each climb that joins two storeys. A model's stair seldom ends just where its rooms' floors do, so
/// its ends are moved, and then it is narrowed, until people can get on and off it.
void addClimbs(const std::vector<Climb>& climbs, ImportJob& job);

std::vector<double> elevationsOf(const Scene& scene);

}  // namespace earshot
