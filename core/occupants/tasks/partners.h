#pragma once

#include <cmath>

#include "core/occupants/population/people.h"

// What staff and carers both do with those whom they take out.

namespace earshot {

/// Ends a person's duty, or their wait for a helper, so that they choose for themselves again.
inline void setFree(People& people, Index person) {
    Mind& mind = people.minds[person];
    mind.partner = kNone;
    mind.is_on_duty = mind.is_escorted = mind.is_helping = mind.waits_for_partner = false;
    people.plans[person].intent = mind.intent = {};
    people.courses[person].is_cruising = false;
}

/// Whether a person is so far ahead of their companion that they wait.
inline bool isTooFarAhead(const People& people, Index person, Index companion) {
    // An assumption; docs/people.md gives it.
    constexpr double kFurthestApartM = 2;
    const double lead_m = people.courses[companion].to_go_m - people.courses[person].to_go_m;
    return std::isfinite(lead_m) && lead_m > kFurthestApartM;
}

}  // namespace earshot
