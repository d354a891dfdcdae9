#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A figure with its two-sided 95% confidence interval. An end is missing where there are too few runs to give it.
struct Estimate {
    double value = 0;
    std::optional<double> low{};
    std::optional<double> high{};
};

/// The fewest runs that bound the 95th percentile from above.
inline constexpr Index kRunsToBoundP95 = 72;

struct Statistics {
    Index count = 0;
    Estimate mean{};
    Estimate p95{};
    double deviation = 0;
    double least = 0;
    double median = 0;
    double most = 0;
};

/// With Student's interval. Nothing for no values.
std::optional<Estimate> meanOf(std::span<const double> values);
/// Percentiles are interpolated between ranks. The interval of the 95th is between two of the values, by the binomial
/// distribution, so it assumes no shape. Nothing for no values.
std::optional<Statistics> statisticsOf(std::vector<double> values);
/// A share from 0 to 1, with the exact interval of Clopper and Pearson. `all` is above zero.
Estimate shareOf(Index some, Index all);

}  // namespace earshot
