#pragma once

#include "core/import/job.h"
#include "core/import/wall_plan.h"

namespace earshot {

/// Gives a storey the rooms, doors and exits that its walls make, and notes what it assumed.
void findRooms(const WallPlan& plan, Index storey, ImportJob& job);

}  // namespace earshot
