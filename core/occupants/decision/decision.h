#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// What a person decides by, besides what they perceive.
struct Outlook {
    const Group& group;
    const Traits& traits;
    const Brief& brief;
    const DecisionNode& tree;
    Tick tick = 0;
};

/// Takes in what a person has noticed, weighs it with what they remember, and follows the tree. A choice to escape is
/// never taken back.
void decide(Mind& mind, Awareness& awareness, const Outlook& outlook, const Cue& cue, const Impressions& taken);

/// Ends a search that has run its course, and sets a person off after their pre-movement time, which is applied only
/// here. Someone in pain from heat goes at once.
void passTime(Mind& mind, Awareness& awareness, const Exposure& exposure, const Outlook& outlook);

/// What the tree was told.
Answers answersOf(const Verdict& verdict, Venue place);

}  // namespace earshot
