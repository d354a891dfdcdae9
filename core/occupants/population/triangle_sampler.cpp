#include "core/occupants/population/triangle_sampler.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace earshot {

TriangleSampler::TriangleSampler(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    double total_m2 = 0;
    running_area_m2_.reserve(triangles_.size());
    for (const Triangle& triangle : triangles_) {
        running_area_m2_.push_back(total_m2 += signedArea(triangle));
    }
}

Vec2 TriangleSampler::pointAt(double which, double across, double along) const {
    const auto found = std::ranges::lower_bound(running_area_m2_, which * running_area_m2_.back());
    const auto& [a, b, c] = triangles_[static_cast<Index>(found - running_area_m2_.begin())];
    return lerp(a, lerp(b, c, across), std::sqrt(along));
}

}  // namespace earshot
