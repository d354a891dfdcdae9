#include "core/assessment/study/statistics.h"

#include <algorithm>
#include <numeric>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace earshot {

namespace {

constexpr double kTail = 0.025;

double deviationAbout(std::span<const double> values, double mean) {
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return values.size() > 1 ? std::sqrt(squares / static_cast<double>(values.size() - 1)) : 0;
}

double percentileOf(std::span<const double> sorted, double share) {
    const double rank = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<Index>(rank);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], rank - std::floor(rank));
}

Estimate boundedPercentileOf(std::span<const double> sorted, double share) {
    // The true percentile is below sorted[i] if no more than i values fell under it.
    const boost::math::binomial under(static_cast<double>(sorted.size()), share);
    Estimate estimate{percentileOf(sorted, share)};
    for (Index i = sorted.size(); i-- > 0 && !estimate.low;) {
        const double chance_below = boost::math::cdf(under, static_cast<double>(i));
        if (chance_below >= 1 - kTail) {
            estimate.high = sorted[i];
        } else if (chance_below <= kTail) {
            estimate.low = sorted[i];
        }
    }
    return estimate;
}

}  // namespace

std::optional<Estimate> meanOf(std::span<const double> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    if (values.size() == 1) {
        return Estimate{mean};
    }
    const double half = boost::math::quantile(boost::math::students_t(count - 1), 1 - kTail) *
                        deviationAbout(values, mean) / std::sqrt(count);
    return Estimate{mean, mean - half, mean + half};
}

std::optional<Statistics> statisticsOf(std::vector<double> values) {
    const std::optional<Estimate> mean = meanOf(values);
    if (!mean) {
        return std::nullopt;
    }
    std::ranges::sort(values);
    return Statistics{.count = values.size(),
                      .mean = *mean,
                      .p95 = boundedPercentileOf(values, 0.95),
                      .deviation = deviationAbout(values, mean->value),
                      .least = values.front(),
                      .median = percentileOf(values, 0.5),
                      .most = values.back()};
}

Estimate shareOf(Index some, Index all) {
    const auto trials = static_cast<double>(all);
    const auto hits = static_cast<double>(some);
    return {hits / trials, boost::math::binomial::find_lower_bound_on_p(trials, hits, kTail),
            boost::math::binomial::find_upper_bound_on_p(trials, hits, kTail)};
}

}  // namespace earshot
