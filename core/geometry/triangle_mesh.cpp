#include "core/geometry/triangle_mesh.h"

#include "core/geometry/segment.h"

namespace earshot {

Box TriangleMesh::bounds() const {
    Box box;
    for (const Facet& facet : facets) {
        for (const Vec3 corner : facet.corners) {
            box.add(plan(corner));
        }
    }
    return box;
}

Range TriangleMesh::heightsM() const {
    Range heights{kInfinity, -kInfinity};
    for (const Facet& facet : facets) {
        for (const Vec3 corner : facet.corners) {
            heights = {std::min(heights.least, corner.z), std::max(heights.most, corner.z)};
        }
    }
    return heights;
}

Ring TriangleMesh::footprint() const {
    constexpr Index kSides = 16;
    constexpr double kThinnestM = 0.02;
    const auto heading = [](Index side) { return directionAt(toRadians(360.0 * static_cast<double>(side) / kSides)); };
    const Vec2 middle = bounds().centre();
    Ring corners(facets.empty() ? 1 : 0);
    for (const Facet& facet : facets) {
        std::ranges::transform(facet.corners, std::back_inserter(corners), plan);
    }
    // Each side is the supporting line of the model in one direction.
    std::array<double, kSides> reach_m{};
    Ring touched;
    for (Index side = 0; side < kSides; ++side) {
        const Vec2 toward = heading(side);
        const Vec2 furthest = std::ranges::max(corners, {}, [toward](Vec2 corner) { return dot(corner, toward); });
        reach_m[side] = std::max(dot(furthest, toward), dot(middle, toward) + kThinnestM / 2);
        if (std::ranges::count(touched, furthest) == 0) {
            touched.push_back(furthest);
        }
    }
    // A shape of few corners is its own outline.
    const auto has_all_inside = [&corners](const Segment& edge) {
        return std::ranges::all_of(corners, [&edge](Vec2 corner) { return edge.side(corner) > -1e-4 * edge.span(); });
    };
    if (signedArea(touched) > kThinnestM * length(bounds().size()) &&
        std::ranges::all_of(edgesOf(touched), has_all_inside)) {
        return touched;
    }
    Ring ring;
    for (Index side = 0; side < kSides; ++side) {
        const Vec2 one = heading(side);
        const Vec2 next = heading(side + 1);
        const Vec2 corner =
            (leftOf(one) * reach_m[(side + 1) % kSides] - leftOf(next) * reach_m[side]) / cross(one, next);
        if (ring.empty() || std::min(distance(corner, ring.back()), distance(corner, ring.front())) > kThinnestM / 4) {
            ring.push_back(corner);
        }
    }
    return ring;
}

TriangleMesh TriangleMesh::placedUpright(double metres_per_unit, bool is_y_up) const {
    TriangleMesh solid = *this;
    const auto change = [&solid](const auto& apply) {
        for (Facet& facet : solid.facets) {
            std::ranges::transform(facet.corners, facet.corners.begin(), apply);
        }
    };
    change([=](Vec3 point) { return (is_y_up ? Vec3{point.x, -point.z, point.y} : point) * metres_per_unit; });
    change([foot = raised(solid.bounds().centre(), solid.heightsM().least)](Vec3 point) { return point - foot; });
    return solid;
}

}  // namespace earshot
