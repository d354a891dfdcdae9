#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// The inputs to an occupant's decision, apart from what they perceive.
struct DecisionContext {
    const Group& group;
    const Traits& traits;
    const GroupRouting& routing;
    const DecisionNode& tree;
    Tick tick = 0;
};

/// Adds a cue and observations to an occupant's memory, forms their beliefs, and chooses an action by the decision
/// tree. A choice to escape is never reversed.
void decide(Mind& mind, Awareness& awareness, const DecisionContext& context, const Cue& cue,
            const Observations& observations);

/// Ends an investigation that has run its course, and starts an occupant leaving once their pre-movement time has
/// passed. That time is applied nowhere else. Someone in pain from heat leaves at once.
void advanceDecisionTimers(Mind& mind, Awareness& awareness, const Exposure& exposure, const DecisionContext& context);

/// Returns the answers that a decision gave to the questions of the decision tree.
Answers answersOf(const Decision& decision, Venue place);

}  // namespace earshot
