#pragma once

#include "core/project/schema/field.h"

namespace earshot {

/// A quantity that varies between people.
struct Distribution {
    enum class Kind { Fixed, Uniform, Normal, Lognormal, Weibull };
    Kind kind = Kind::Fixed;
    /// In the order of Kind: the value; the least; the mean; the mean of the logarithm; the scale.
    double first = 0;
    /// In the order of Kind: unused; the greatest; the standard deviation; that of the logarithm; the shape.
    double second = 0;
    bool operator==(const Distribution&) const = default;
};

template <>
struct Names<Distribution::Kind> {
    static constexpr std::array<std::string_view, 5> kNames{"fixed", "uniform", "normal", "lognormal", "weibull"};
};

/// The value below which this fraction of draws lies, held within `range`.
double valueAt(const Distribution& distribution, double quantile, Range range = {});

/// The nearest distribution of another kind: the same median, and a modest spread.
Distribution recast(const Distribution& distribution, Distribution::Kind kind);

}  // namespace earshot
