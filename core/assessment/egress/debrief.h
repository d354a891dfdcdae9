#pragma once

#include "core/simulation/state.h"

namespace earshot {

/// The feedback on a drill: its outcome, and what the player did well and badly, in sentences.
struct Debrief {
    std::string verdict{};
    std::vector<std::string> well{};
    std::vector<std::string> badly{};
};

/// Assesses the player's conduct in a drill, which must have ended.
Debrief debriefOf(const World& world, const State& state, const DrillLog& log);

}  // namespace earshot
