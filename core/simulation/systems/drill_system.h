#pragma once

#include "core/simulation/state.h"

// The drill, in which the user controls one occupant of a run against a time limit.

namespace earshot {

/// Returns the tick of the first shaking, fire, smoke or alarm; zero if there is none, or if a group knows from the
/// start.
Tick onsetOfEmergency(const World& world);
/// Returns a copy of a world with a time limit that cannot cut a drill short.
std::shared_ptr<const World> worldForDrill(const World& world);

/// Hands an occupant over to the user's control, and starts the drill's log.
void beginDrill(const World& world, State& state, Index person);
/// Carries out the interaction that is available to the player, if there is one.
void actInDrill(const World& world, State& state);
/// Updates a drill after a step: advice from nearby staff, the available interaction, and whether the drill has ended.
void followDrill(const World& world, State& state);

}  // namespace earshot
