#pragma once

#include "core/base/parallel.h"
#include "core/occupants/perception/emotion_contagion.h"
#include "core/simulation/state.h"

namespace earshot {

/// The stage of a step in which people feel. Call it on every tick while emotion is on.
void stirFeelings(State& state, Onlookers& onlookers, const Surroundings& around, const Threads& threads);

}  // namespace earshot
