#pragma once

#include "core/formats/axes.h"

namespace earshot {

/// Points along a B-spline. It may have no weights. Where its knots do not fit, they are its control points.
Path3 splinePoints(const Path3& controls, const std::vector<double>& weights, const std::vector<double>& knots,
                   Index degree);

}  // namespace earshot
