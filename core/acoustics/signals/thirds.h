#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/units.h"

namespace earshot {

/// The third-octave bands from 20 Hz to 20 kHz, which is how finely hearing is judged.
inline constexpr Index kThirdCount = 31;

/// An energy in each band, relative to 0 dB.
using Thirds = std::array<float, kThirdCount>;

inline double thirdCentreHz(Index band) {
    return std::pow(10.0, static_cast<double>(band + 13) / 10);
}

inline Index thirdOf(double frequency_hz) {
    return static_cast<Index>(std::clamp<long>(std::lround(10 * std::log10(frequency_hz)) - 13, 0, kThirdCount - 1));
}

/// Three bands make an octave. Those below 125 Hz and above 8 kHz travel as the nearest octave does.
constexpr Index octaveOfThird(Index band) {
    return (std::clamp<Index>(band, 7, 27) - 7) / 3;
}

}  // namespace earshot
