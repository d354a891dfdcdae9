#pragma once

#include "core/simulation/state.h"

namespace earshot {

/// What the player of a drill did well and badly.
struct Debrief {
    std::string verdict{};
    std::vector<std::string> well{};
    std::vector<std::string> badly{};
};

/// The drill must be over.
Debrief debriefOf(const World& world, const State& state, const DrillLog& log);

}  // namespace earshot
