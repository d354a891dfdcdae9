#pragma once

#include <cmath>

namespace earshot {

/// The least of 1, 2 and 5 times a power of ten that is at least `value`, which must be above zero.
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
