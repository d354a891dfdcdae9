#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// Samples points uniformly over a set of triangles.
class TriangleSampler {
public:
    TriangleSampler() = default;
    /// The triangles must be wound anticlockwise.
    explicit TriangleSampler(std::vector<Triangle> triangles);

    bool empty() const { return triangles_.empty(); }
    /// Maps three numbers from 0 to 1 to a point; the first picks the triangle. The sampler must not be empty.
    Vec2 pointAt(double which, double across, double along) const;

private:
    std::vector<Triangle> triangles_;
    /// The cumulative area up to and including each triangle.
    std::vector<double> running_area_m2_;
};

}  // namespace earshot
