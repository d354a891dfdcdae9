#pragma once

#include "core/project/schema/field.h"

namespace earshot {

/// The probability distribution of a quantity that varies between occupants.
struct Distribution {
    enum class Kind { Fixed, Uniform, Normal, Lognormal, Weibull };
    Kind kind = Kind::Fixed;
    /// The first parameter. In the order of Kind, it is the value, the minimum, the mean, the mean of the logarithm or
    /// the scale.
    double first = 0;
    /// The second parameter. In the order of Kind, it is unused, the maximum, the standard deviation, the standard
    /// deviation of the logarithm or the shape.
    double second = 0;
    bool operator==(const Distribution&) const = default;
};

template <>
struct Names<Distribution::Kind> {
    static constexpr std::array<std::string_view, 5> kNames{"fixed", "uniform", "normal", "lognormal", "weibull"};
};

/// The inverse cumulative distribution function at `quantile`, clamped to `range`.
double valueAt(const Distribution& distribution, double quantile, Range range = {});

/// Converts a distribution to another kind, with about the same median and a modest spread.
Distribution convertedDistribution(const Distribution& distribution, Distribution::Kind kind);

}  // namespace earshot
