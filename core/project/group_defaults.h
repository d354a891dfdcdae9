#pragma once

#include "core/project/objects/group.h"

namespace earshot {

// What applies to a group where the scene is silent. docs/people.md and docs/hearing.md give the sources.

/// The group's ages, or the one age that is assumed.
const AgeShares& agesOf(const Group& group);

/// The share of people of an age in each hearing class, by their better ear. The shares add up to 1.
HearingShares hearingPrevalenceAt(double age_years);
/// The shares of each hearing class among the group's people of one age. They add up to 1.
HearingShares hearingOf(const Group& group, double age_years);
/// The same over all of the group's ages.
HearingShares hearingOf(const Group& group);

/// Belief in a danger shortens the default time of someone who is awake, but never to less than this.
inline constexpr double kLeastPreMovementS = 30;
/// The default time of a sleeper who starts in the room of the fire.
inline constexpr double kSleeperInFireRoomS = 60;

/// The group's pre-movement time, or the default for its people.
Distribution preMovementOf(const Group& group, bool is_in_fire_room = false);

}  // namespace earshot
