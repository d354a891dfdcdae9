#pragma once

#include "core/occupants/perception/wayfinding_perception.h"

namespace earshot {

/// Whether the people of a group turn back at smoke of this extinction coefficient.
inline bool isTooThickFor(const Group& group, double extinction_per_m) {
    return extinction_per_m * group.turns_back_m > kVisibilityFactor;
}

/// Adds the flames that a person meets, the smoke in their way, and what they see of their refuge.
void lookForSmoke(const Surroundings& world, Index person, WayCues& cues);

}  // namespace earshot
