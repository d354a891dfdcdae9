#pragma once

#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// An alarm's position and directivity, which are all of the alarm that its field depends on. Its level and its tone
/// only scale that field.
struct Emitter {
    AirPoint place{};
    /// The unit vector along which it points, or zero if it is omnidirectional.
    Vec3 axis{};
    /// The level relative to that on the axis, at even steps from 0° to 180° off it. It is empty without an axis.
    std::vector<double> pattern_db{};
    bool operator==(const Emitter&) const = default;

    /// Returns the energy sent along a unit vector, as a fraction of that on the axis.
    double gainToward(Vec3 direction) const;
    /// Returns the mean of gainToward() over all directions.
    double meanGain() const;
};

/// Makes the emitter of an alarm at a point. An aimed alarm without a directivity pattern gets a default one.
Emitter emitterOf(const Alarm& alarm, const AirPoint& place);

}  // namespace earshot
