#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// One wall, slab, door or opening on a sound's way.
struct PathStep {
    /// "shut door '101-door' (ordinary-door)"
    std::string through{};
    /// The room or stair beyond it.
    std::string into{};
    /// The transmission loss for this alarm's sound.
    double loss_db = 0;
    /// This alarm's level half a metre before it and after it.
    double before_dba = 0;
    double after_dba = 0;
    /// Of all of this alarm's sound that enters there.
    double share = 0;
    Vec3 at{};
};

/// What one alarm gives a point.
struct AlarmPath {
    /// Its position among the scene's alarms.
    Index alarm = kNone;
    Vec3 from{};
    std::string starts_in{};
    double level_dba = 0;
    /// The part that comes straight from it; minus infinity if it is out of view.
    double direct_dba = 0;
    /// The way by which most of it comes.
    std::vector<PathStep> steps{};
    /// The lesser ways into the listener's room, greatest first.
    std::vector<PathStep> other_ways{};
};

/// Why a point is as loud as it is, and what a listener makes of that.
struct Explanation {
    AirPoint point{};
    PointSound sound{};
    /// The loudest few, loudest first.
    std::vector<AlarmPath> alarms{};
    Thirds signal{};
    Thirds noise{};
    /// The listener's in a quiet room.
    Thirds threshold{};
    /// The signal is heard if it is above this in any band.
    Thirds needed{};
};

/// The world must have the rooms model and its sound.
Explanation explainPoint(const World& world, const AirPoint& point, const Listener& listener);

}  // namespace earshot
