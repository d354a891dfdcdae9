#include "core/formats/spline.h"

#include <Eigen/Core>

namespace earshot {

Path3 splinePoints(const Path3& controls, const std::vector<double>& weights, const std::vector<double>& knots,
                   Index degree) {
    constexpr Index kHighestDegree = 11;
    constexpr int kStepsPerSpan = 8;
    if (degree < 2 || degree > kHighestDegree || controls.size() <= degree ||
        knots.size() != controls.size() + degree + 1 || !std::ranges::is_sorted(knots)) {
        return controls;
    }
    // De Boor's algorithm, in homogeneous coordinates.
    const auto point_at = [&](Index span, double t) {
        std::array<Eigen::Vector4d, kHighestDegree + 1> row;
        for (Index j = 0; j <= degree; ++j) {
            const Index i = span - degree + j;
            const double weight = i < weights.size() && weights[i] > 0 ? weights[i] : 1;
            row[j] = Eigen::Vector4d(controls[i].x, controls[i].y, controls[i].z, 1) * weight;
        }
        for (Index round = 1; round <= degree; ++round) {
            for (Index j = degree; j >= round; --j) {
                const double start = knots[span - degree + j];
                const double share = (t - start) / (knots[span + 1 + j - round] - start);
                row[j] = row[j - 1] * (1 - share) + row[j] * share;
            }
        }
        return Vec3{row[degree].x(), row[degree].y(), row[degree].z()} * (1 / row[degree].w());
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
