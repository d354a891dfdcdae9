#pragma once

#include "core/building/door_plan.h"
#include "core/fire/hazards.h"

namespace earshot {

/// Returns warnings of inputs that are valid, but that make an evacuation look better than it would be.
Problems cautionsOf(const Scene& scene, const Building& building, const DoorPlan& doors, const Hazards& hazards);

}  // namespace earshot
