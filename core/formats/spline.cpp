#include "core/formats/spline.h"

namespace earshot {

Path3 splinePoints(const Path3& controls, const std::vector<double>& weights, const std::vector<double>& knots,
                   Index degree) {
    constexpr Index kHighestDegree = 11;
    constexpr int kStepsPerSpan = 8;
    if (degree < 2 || degree > kHighestDegree || controls.size() <= degree ||
        knots.size() != controls.size() + degree + 1 || !std::ranges::is_sorted(knots)) {
        return controls;
    }
    // De Boor's algorithm, on weighted points.
    const auto point_at = [&](Index span, double t) {
        std::array<std::pair<Vec3, double>, kHighestDegree + 1> row{};
        for (Index j = 0; j <= degree; ++j) {
            const Index i = span - degree + j;
            const double weight = i < weights.size() && weights[i] > 0 ? weights[i] : 1;
            row[j] = {controls[i] * weight, weight};
        }
        for (Index round = 1; round <= degree; ++round) {
            for (Index j = degree; j >= round; --j) {
                const double start = knots[span - degree + j];
                const double share = (t - start) / (knots[span + 1 + j - round] - start);
                row[j] = {row[j - 1].first * (1 - share) + row[j].first * share,
                          std::lerp(row[j - 1].second, row[j].second, share)};
            }
        }
        return row[degree].first * (1 / row[degree].second);
    };
    Path3 points;
    for (Index span = degree; span < controls.size(); ++span) {
        for (int step = points.empty() ? 0 : 1; step <= kStepsPerSpan && knots[span] < knots[span + 1]; ++step) {
            points.push_back(
                point_at(span, std::lerp(knots[span], knots[span + 1], static_cast<double>(step) / kStepsPerSpan)));
        }
    }
    return points;
}

}  // namespace earshot
