#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// Picks points evenly over some triangles.
class Spread {
public:
    Spread() = default;
    /// They run anticlockwise.
    explicit Spread(std::vector<Triangle> triangles);

    bool empty() const { return triangles_.empty(); }
    /// Three quantiles give a point. There must be a triangle.
    Vec2 pointAt(double which, double across, double along) const;

private:
    std::vector<Triangle> triangles_;
    /// The area up to the end of each.
    std::vector<double> running_area_m2_;
};

}  // namespace earshot
