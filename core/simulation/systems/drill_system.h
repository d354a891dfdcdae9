#pragma once

#include "core/simulation/state.h"

// The drill: one person of a run in the user's hands, against the clock.

namespace earshot {

/// When the emergency begins: the first shaking, fire, smoke or alarm.
Tick onsetOfEmergency(const World& world);
/// The same world, with a time limit that cannot cut a drill short.
std::shared_ptr<const World> worldForDrill(const World& world);

/// From now on this person goes only where they are steered.
void beginDrill(const World& world, State& state, Index person);
/// The player takes up the offer of the state's drill, if there is one.
void actInDrill(const World& world, State& state);
/// The drill system: the player's body and the staff near them -> advice, what they could do, and how the drill ends.
void followDrill(const World& world, State& state);

}  // namespace earshot
