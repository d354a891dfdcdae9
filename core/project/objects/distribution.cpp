#include "core/project/objects/distribution.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earshot {
namespace {

/// Newton's method from zero converges from one side, because the curve bends away from its tangent on each half.
double standardNormalAt(double quantile) {
    double z = 0;
    for (int i = 0; i < 60; ++i) {
        const double excess = std::erfc(-z / std::numbers::sqrt2) / 2 - quantile;
        const double step = excess * std::sqrt(2 * std::numbers::pi) * std::exp(z * z / 2);
        z -= step;
        if (std::abs(step) < 1e-10) {
            break;
        }
    }
    return z;
}

double unboundedValueAt(const Distribution& distribution, double quantile) {
    const auto [kind, first, second] = distribution;
    switch (kind) {
        case Distribution::Kind::Uniform:
            return std::lerp(first, second, quantile);
        case Distribution::Kind::Normal:
            return first + second * standardNormalAt(quantile);
        case Distribution::Kind::Lognormal:
            return std::exp(first + second * standardNormalAt(quantile));
        case Distribution::Kind::Weibull:
            return first * std::pow(-std::log1p(-quantile), 1 / second);
        case Distribution::Kind::Fixed:
            break;
    }
    return first;
}

}  // namespace

double valueAt(const Distribution& distribution, double quantile, Range range) {
    return std::clamp(unboundedValueAt(distribution, quantile), range.least, range.most);
}

Distribution convertedDistribution(const Distribution& distribution, Distribution::Kind kind) {
    using Kind = Distribution::Kind;
    if (kind == distribution.kind) {
        return distribution;
    }
    const double median = std::round(valueAt(distribution, 0.5) * 10) / 10;
    const double positive = std::max(median, 1.0);
    switch (kind) {
        case Kind::Uniform:
            return {kind, median / 2, median * 1.5};
        case Kind::Normal:
            return {kind, median, median / 4};
        case Kind::Lognormal:
            return {kind, std::round(std::log(positive) * 100) / 100, 0.5};
        case Kind::Weibull:
            return {kind, std::round(positive / std::sqrt(std::numbers::ln2)), 2};
        case Kind::Fixed:
            break;
    }
    return {kind, median, 0};
}

}  // namespace earshot
