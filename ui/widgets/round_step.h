#pragma once

#include <cmath>

namespace earshot {

/// Rounds a positive value up to 1, 2 or 5 times a power of ten, as for the ticks of an axis.
inline double roundStep(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value) {
            return factor * power;
        }
    }
    return 10 * power;
}

}  // namespace earshot
