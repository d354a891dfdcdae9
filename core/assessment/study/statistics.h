#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A value with its two-sided 95% confidence interval. A bound is missing if there are too few runs to give it.
struct Estimate {
    double value = 0;
    std::optional<double> low{};
    std::optional<double> high{};
};

/// The fewest runs that give an upper confidence bound on the 95th percentile.
inline constexpr Index kRunsToBoundP95 = 72;

/// Summary statistics of one quantity over a study's runs.
struct Statistics {
    Index count = 0;
    Estimate mean{};
    Estimate p95{};
    /// The sample standard deviation.
    double deviation = 0;
    double least = 0;
    double median = 0;
    double most = 0;
};

/// Returns the mean with its Student's t interval, or nothing if there are no values.
std::optional<Estimate> meanOf(std::span<const double> values);
/// Summarises some values, or returns nothing if there are none. Percentiles are interpolated between ranks. The
/// interval of the 95th is a pair of order statistics chosen by the binomial distribution, so it assumes no shape.
std::optional<Statistics> statisticsOf(std::vector<double> values);
/// Returns a proportion from 0 to 1, with its exact Clopper-Pearson interval. `all` must be above zero.
Estimate shareOf(Index some, Index all);

}  // namespace earshot
