#include "tests/benchmarks/three_way_tree.h"

namespace earshot::test {

ThreeWayTree::ThreeWayTree(std::span<const Vec2> points, double radius_m)
    : points_(points.begin(), points.end()), radius_m_(radius_m) {
    split(0, points_.size());
}

Index ThreeWayTree::split(Index first, Index end) {
    constexpr Index kMostInLeaf = 32;
    const std::span own = std::span(points_).subspan(first, end - first);
    Box bounds;
    std::ranges::for_each(own, [&bounds](Vec2 point) { bounds.add(point); });
    const Index number = nodes_.size();
    nodes_.push_back({bounds, first, end});
    const auto third = [this](double from_plane_m) {
        return (from_plane_m > -radius_m_ ? 1 : 0) + (from_plane_m > radius_m_ ? 1 : 0);
    };
    const auto part = [&](Vec2 point) {
        return 3 * third(point.x - bounds.centre().x) + third(point.y - bounds.centre().y);
    };
    if (own.size() <= kMostInLeaf || std::max(bounds.size().x, bounds.size().y) < 4 * radius_m_) {
        return number;
    }
    for (int wanted = 0; first < end; ++wanted) {
        const auto rest = std::ranges::partition(std::span(points_).subspan(first, end - first),
                                                 [&](Vec2 point) { return part(point) == wanted; });
        if (const Index middle = end - rest.size(); middle > first) {
            const Index child = split(first, middle);
            nodes_[number].children.push_back(child);
            first = middle;
        }
    }
    return number;
}

Index ThreeWayTree::countIn(const Box& box, Index node) const {
    const Node& here = nodes_[node];
    Index count = 0;
    for (Index i = here.first; here.children.empty() && i < here.end; ++i) {
        count += box.holds(points_[i]) ? 1U : 0U;
    }
    for (const Index child : here.children) {
        count += nodes_[child].bounds.overlaps(box) ? countIn(box, child) : 0;
    }
    return count;
}

}  // namespace earshot::test
