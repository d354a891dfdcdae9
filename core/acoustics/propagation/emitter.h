#pragma once

#include "core/acoustics/propagation/balloon.h"
#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// An alarm's position, its directivity and the octaves that it sounds in, which are all of the alarm that its field
/// depends on. Its level and its spectrum only scale that field.
struct Emitter {
    AirPoint place{};
    /// The unit vector along which it points, or zero if it is omnidirectional.
    Vec3 axis{};
    /// The level relative to that on the axis, at even steps from 0° to 180° off it. It is empty without an axis.
    std::vector<double> pattern_db{};
    /// A loudspeaker may have one of these in place of that pattern. `left` is then the level unit vector to its left.
    std::shared_ptr<const Balloon> balloon{};
    std::optional<CoverageAngles> angles{};
    Vec3 left{};
    /// Each octave's share of the usual number of rays. The field is zero in an octave that has none.
    Octaves ray_shares{1};
    bool operator==(const Emitter&) const = default;

    /// Returns `factor` times the energy sent along a unit vector, as a fraction of that on the axis.
    Octaves gainsToward(Vec3 direction, double factor = 1) const;
    /// Returns the mean of gainsToward() over all directions.
    Octaves meanGains(double factor = 1) const;
};

/// Makes the emitter of an alarm at a point. An aimed alarm without a directivity pattern gets a default one.
/// `balloon` is that of its CLF file, if it has one. A loudspeaker with a directivity and no aim points down.
Emitter emitterOf(const Alarm& alarm, const AirPoint& place, std::shared_ptr<const Balloon> balloon = nullptr);

/// Returns the Emitter::ray_shares for a sound with this energy in each octave.
Octaves raySharesFor(const Octaves& energy);

}  // namespace earshot
