#include "core/geometry/three_way_tree.h"

#include <array>
#include <numeric>
#include <span>

namespace earshot {

ThreeWayTree::ThreeWayTree(std::vector<Sphere> spheres) : spheres_(std::move(spheres)) {
    std::vector<Sphere> scratch;
    if (!spheres_.empty()) {
        nodes_.push_back(leafOf(0, spheres_.size()));
    }
    for (Index node = 0; node < nodes_.size(); ++node) {
        split(node, scratch);
    }
}

ThreeWayTree::Node ThreeWayTree::leafOf(Index first, Index end) const {
    Node node{.z_m = {kInfinity, -kInfinity}, .first = first, .end = end};
    for (Index i = first; i < end; ++i) {
        node.bounds.add(plan(spheres_[i].centre));
        node.z_m = {std::min(node.z_m.least, spheres_[i].centre.z), std::max(node.z_m.most, spheres_[i].centre.z)};
    }
    return node;
}

void ThreeWayTree::split(Index node, std::vector<Sphere>& scratch) {
    constexpr Index kMostInLeaf = 32;
    const Node whole = nodes_[node];
    if (whole.end - whole.first <= kMostInLeaf) {
        return;
    }
    const Vec3 middle = raised(whole.bounds.centre(), (whole.z_m.least + whole.z_m.most) / 2);
    const auto branch_of = [middle](const Sphere& sphere) {
        const auto third = [&sphere](double past_m) {
            return (past_m >= -sphere.radius_m ? 1U : 0U) + (past_m > sphere.radius_m ? 1U : 0U);
        };
        return 9 * third(sphere.centre.z - middle.z) + 3 * third(sphere.centre.y - middle.y) +
               third(sphere.centre.x - middle.x);
    };
    const std::span own = std::span(spheres_).subspan(whole.first, whole.end - whole.first);
    std::array<Index, 27> starts{};
    for (const Sphere& sphere : own) {
        ++starts[branch_of(sphere)];
    }
    if (std::ranges::max(starts) == own.size()) {
        return;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const std::array<Index, 27> ends = starts;
    scratch.assign(own.rbegin(), own.rend());
    for (const Sphere& sphere : scratch) {
        own[--starts[branch_of(sphere)]] = sphere;
    }
    const Index first_branch = nodes_.size();
    for (Index branch = 0; branch < starts.size(); ++branch) {
        if (starts[branch] < ends[branch]) {
            nodes_.push_back(leafOf(whole.first + starts[branch], whole.first + ends[branch]));
        }
    }
    nodes_[node] = {whole.bounds, whole.z_m, first_branch, nodes_.size(), false};
}

Index ThreeWayTree::nearestBranch(const Node& node, Vec2 from) const {
    std::pair<double, Index> nearest{kInfinity, node.first};
    for (Index branch = node.first; branch < node.end; ++branch) {
        const Vec2 apart = nodes_[branch].bounds.centre() - from;
        nearest = std::min(nearest, {dot(apart, apart), branch});
    }
    return nearest.second;
}

}  // namespace earshot
