#pragma once

#include "core/occupants/population/people.h"

namespace earshot {

/// The interval at which occupants perceive their surroundings. The work is staggered across ticks.
inline constexpr Tick kPerceptionPeriod = kTicksPerSecond / 2;

/// The interval at which occupants review their tasks and routes. The work is staggered across ticks.
inline constexpr Tick kThinkingPeriod = kTicksPerSecond / 4;

/// What an occupant has newly perceived in one perception period, apart from the alarms.
struct Observations {
    std::vector<Percept> percepts{};
    /// The person who told the occupant each clue, or kNone.
    ByClue<Index> tellers{{kNone, kNone, kNone, kNone}};
    /// The occupant sees several other people leaving.
    bool sees_crowd = false;
    /// Where an occupant who is investigating should look next.
    std::optional<Place> lead{};

    bool empty() const {
        return percepts.empty() && !sees_crowd && !lead && std::ranges::count(tellers, kNone) == std::ssize(tellers);
    }
};

}  // namespace earshot
