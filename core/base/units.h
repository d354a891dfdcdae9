#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace earshot {

/// A place in one of the flat arrays.
using Index = std::size_t;
inline constexpr Index kNone = std::numeric_limits<Index>::max();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Range {
    double least = -kInfinity;
    double most = kInfinity;
    constexpr bool holds(double value) const { return value >= least && value <= most; }
};

/// Simulated time is a whole number of steps, so it never drifts.
using Tick = std::int64_t;
inline constexpr Tick kNever = -1;
inline constexpr Tick kTicksPerSecond = 20;
inline constexpr double kStepS = 1.0 / kTicksPerSecond;

inline double toSeconds(Tick tick) {
    return static_cast<double>(tick) / kTicksPerSecond;
}
inline Tick toTicks(double seconds) {
    return std::llround(seconds * kTicksPerSecond);
}

/// True once in `period` ticks, on a tick that differs from person to person.
inline bool isTurnOf(Index person, Tick tick, Tick period) {
    return (static_cast<Tick>(person) + tick) % period == 0;
}

inline float narrow(double value) {
    return static_cast<float>(value);
}

inline double toDecibels(double energy_ratio) {
    return 10 * std::log10(energy_ratio);
}
inline double toEnergy(double level_db) {
    return std::pow(10.0, level_db / 10);
}

}  // namespace earshot
