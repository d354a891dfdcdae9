#pragma once

#include "core/building/door_plan.h"
#include "core/fire/hazards.h"

namespace earshot {

/// Warnings of inputs that can be run as they are given, but that make any evacuation look better than it would be.
Problems cautionsOf(const Scene& scene, const Building& building, const DoorPlan& doors, const Hazards& hazards);

}  // namespace earshot
