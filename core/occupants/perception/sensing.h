#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/perception/vision.h"
#include "core/occupants/perception/word_of_mouth.h"

namespace earshot {

/// The interval at which occupants who are already leaving perceive their surroundings.
inline constexpr Tick kLeaversPeriod = 4 * kPerceptionPeriod;

/// Finds what each occupant sees, smells, hears of events, and is told by others.
class Sensing {
public:
    /// Rebuilds the indexes of what can be perceived. Call it once in each perception period, and after the world is
    /// edited.
    void gather(const Surroundings& world);
    /// Returns what is new to an occupant. A sleeper observes nothing.
    Observations observationsOf(const Surroundings& world, Index person) const;

private:
    void look(const Surroundings& world, Index person, Observations& observations) const;
    void talk(const Surroundings& world, Index person, Observations& observations) const;

    Informants informants_;
    /// Flames and visible events.
    Vision sources_;
    Vision smoke_;
    Vision leavers_;
};

}  // namespace earshot
