#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/perception/vision.h"
#include "core/occupants/perception/word_of_mouth.h"

namespace earshot {

/// Those who are on their way out look about this often.
inline constexpr Tick kLeaversPeriod = 4 * kPerceptionPeriod;

/// Sight, smell, the sound of events and word of mouth, for everyone.
class Sensing {
public:
    /// Call once in each perception period, and when the world has been edited.
    void gather(const Surroundings& world);
    Impressions impressionsOf(const Surroundings& world, Index person) const;

private:
    void look(const Surroundings& world, Index person, Impressions& taken) const;
    void talk(const Surroundings& world, Index person, Impressions& taken) const;

    Informants informants_;
    /// Flames and events.
    Vision sources_;
    Vision smoke_;
    Vision leavers_;
};

}  // namespace earshot
