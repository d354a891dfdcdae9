#pragma once

#include "core/formats/axes.h"

namespace earshot {

/// Returns points along a B-spline, for which `weights` may be empty. If the degree or the knots are unusable, it
/// returns the control points.
Path3 splinePoints(const Path3& controls, const std::vector<double>& weights, const std::vector<double>& knots,
                   Index degree);

}  // namespace earshot
