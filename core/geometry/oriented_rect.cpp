#include "core/geometry/oriented_rect.h"

#include "core/geometry/shape.h"

namespace earshot {

OrientedRect orientedRectAround(std::span<const Vec2> points, Vec2 along) {
    if (points.empty()) {
        return {};
    }
    Box box;
    for (const Vec2 point : points) {
        box.add({dot(point - points[0], along), cross(along, point - points[0])});
    }
    return {points[0] + along * box.centre().x + leftOf(along) * box.centre().y, along, box.size().x, box.size().y};
}

OrientedRect orientedRectAround(std::span<const Vec2> points) {
    const Polygons hull = Shape::hullOf(points).polygons();
    if (hull.empty()) {
        const auto far = std::ranges::max_element(points, {}, [&](Vec2 point) { return distance(point, points[0]); });
        return orientedRectAround(points,
                                  far == points.end() || *far == points[0] ? Vec2{1, 0} : unit(*far - points[0]));
    }
    OrientedRect best{.length_m = kInfinity, .width_m = kInfinity};
    for (const Segment& edge : edgesOf(hull[0].outline)) {
        const OrientedRect oriented_rect = orientedRectAround(hull[0].outline, edge.direction());
        best = oriented_rect.length_m * oriented_rect.width_m < best.length_m * best.width_m ? oriented_rect : best;
    }
    return best.length_m < best.width_m ? best.turned() : best;
}

}  // namespace earshot
