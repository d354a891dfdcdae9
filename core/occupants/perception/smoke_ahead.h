#pragma once

#include "core/occupants/perception/wayfinding_perception.h"

namespace earshot {

/// Returns whether a group's members turn back at smoke of this extinction coefficient.
inline bool isTooThickFor(const Group& group, double extinction_per_m) {
    return extinction_per_m * group.turns_back_m > kVisibilityFactor;
}

/// Adds to `cues` the flames that an occupant encounters, the smoke in their way, and whether their refuge is
/// untenable.
void lookForSmoke(const Surroundings& world, Index person, WayCues& cues);

}  // namespace earshot
