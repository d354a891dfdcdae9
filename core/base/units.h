#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace earshot {

/// A position in an array. Objects refer to each other by index.
using Index = std::size_t;
/// The index that refers to nothing.
inline constexpr Index kNone = std::numeric_limits<Index>::max();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// A closed interval, unbounded by default.
struct Range {
    double least = -kInfinity;
    double most = kInfinity;
    /// Whether the value is in the interval, ends included.
    constexpr bool holds(double value) const { return value >= least && value <= most; }
};

/// Simulated time as a whole number of time steps, so that it never drifts.
using Tick = std::int64_t;
/// The tick of an event that has not happened.
inline constexpr Tick kNever = -1;
inline constexpr Tick kTicksPerSecond = 20;
/// The length of one tick, in seconds.
inline constexpr double kStepS = 1.0 / kTicksPerSecond;

/// Converts ticks to seconds.
inline double toSeconds(Tick tick) {
    return static_cast<double>(tick) / kTicksPerSecond;
}
/// Converts seconds to the nearest tick.
inline Tick toTicks(double seconds) {
    return std::llround(seconds * kTicksPerSecond);
}

/// Whether an occupant's periodic update is due. It is true once in `period` ticks, staggered between occupants to
/// spread the work.
inline bool isUpdateDue(Index person, Tick tick, Tick period) {
    return (static_cast<Tick>(person) + tick) % period == 0;
}

/// Converts to single precision.
inline float toFloat(double value) {
    return static_cast<float>(value);
}

/// Converts an energy ratio to a level in dB.
inline double toDecibels(double energy_ratio) {
    return 10 * std::log10(energy_ratio);
}
/// Converts a level in dB to an energy ratio.
inline double toEnergy(double level_db) {
    return std::pow(10.0, level_db / 10);
}

}  // namespace earshot
