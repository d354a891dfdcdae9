#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// One wall, slab, door or opening that an alarm's sound passes through.
struct PathStep {
    /// A description, such as "shut door '101-door' (ordinary-door)".
    std::string through{};
    /// The room or stair beyond it.
    std::string into{};
    /// The transmission loss for this alarm's sound.
    double loss_db = 0;
    /// This alarm's level half a metre before the element; `after_dba` is half a metre beyond it.
    double before_dba = 0;
    double after_dba = 0;
    /// The share of this alarm's sound power entering that room or stair that comes through this element.
    double share = 0;
    Vec3 at{};
};

/// One alarm's contribution to the level at a point, and the path that it takes.
struct AlarmPath {
    /// The alarm's index in the scene.
    Index alarm = kNone;
    Vec3 from{};
    std::string starts_in{};
    double level_dba = 0;
    /// The level of the direct sound, or minus infinity if there is no line of sight.
    double direct_dba = 0;
    /// The dominant path, from the alarm to the listener.
    std::vector<PathStep> steps{};
    /// The weaker paths into the listener's room, strongest first.
    std::vector<PathStep> other_ways{};
};

/// A breakdown of the sound at a point by alarm, path and frequency band, for one listener.
struct SoundExplanation {
    AirPoint point{};
    PointSound sound{};
    /// The few loudest alarms, loudest first.
    std::vector<AlarmPath> alarms{};
    ThirdOctaves signal{};
    ThirdOctaves noise{};
    /// The listener's hearing threshold in quiet.
    ThirdOctaves threshold{};
    /// The signal is heard if it is above this in any band.
    ThirdOctaves needed{};
};

/// Breaks down the sound at a point. The world must use the rooms model, and its sound must have been traced.
SoundExplanation explainPoint(const World& world, const AirPoint& point, const Listener& listener);

}  // namespace earshot
