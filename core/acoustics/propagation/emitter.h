#pragma once

#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// Where an alarm is and how it points: all that its field depends on. Its level and its tone only scale that.
struct Emitter {
    AirPoint place{};
    /// A unit vector, or zero if it sounds equally in all directions.
    Vec3 axis{};
    /// Relative to the axis, at even steps from 0° to 180° off it. Empty without an axis.
    std::vector<double> pattern_db{};
    bool operator==(const Emitter&) const = default;

    /// The energy sent along a unit vector, as a share of that on the axis.
    double gainToward(Vec3 direction) const;
    /// The mean of that over all directions.
    double meanGain() const;
};

Emitter emitterOf(const Alarm& alarm, const AirPoint& place);

}  // namespace earshot
