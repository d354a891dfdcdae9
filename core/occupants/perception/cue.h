#pragma once

#include "core/occupants/population/people.h"

namespace earshot {

/// People who are still unaware take in their surroundings this often, each on a different tick.
inline constexpr Tick kPerceptionPeriod = kTicksPerSecond / 2;

/// People think again this often, each on a different tick.
inline constexpr Tick kThinkingPeriod = kTicksPerSecond / 4;

/// What a person took in at one look, besides the alarms. It holds only what is new to them.
struct Impressions {
    std::vector<Percept> percepts{};
    /// Who told them each clue.
    ByClue<Index> tellers{{kNone, kNone, kNone, kNone}};
    bool sees_crowd = false;
    /// Where an investigator would look next.
    std::optional<Place> lead{};

    bool empty() const {
        return percepts.empty() && !sees_crowd && !lead && std::ranges::count(tellers, kNone) == std::ssize(tellers);
    }
};

}  // namespace earshot
