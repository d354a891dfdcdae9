#pragma once

#include <vector>

#include "core/geometry/vector.h"

namespace earshot {

/// A spatial tree of spheres with up to 27 branches at each node, after Gaud et al. (see docs/senses.md). Each axis is
/// split three ways: below a plane, across it and above it. It is rebuilt when things have moved, which keeps each
/// branch together in memory.
class ThreeWayTree {
public:
    /// The bounding sphere of one item.
    struct Sphere {
        Vec3 centre{};
        double radius_m = 0;
        Index item = kNone;
    };

    ThreeWayTree() = default;
    explicit ThreeWayTree(std::vector<Sphere> spheres);

    /// Returns the bounding box of the spheres' centres.
    Box bounds() const { return nodes_.empty() ? Box() : nodes_.front().bounds; }

    /// Calls `visit(sphere)` for each sphere whose centre is in a box and a range of height, until a call returns
    /// false. The search starts with the branch that is nearest to `from`.
    template <class Visit>
    void search(const Box& box, Range z_m, Vec2 from, const Visit& visit) const {
        if (!nodes_.empty()) {
            search(nodes_.front(), {box, z_m, from}, visit);
        }
    }

private:
    struct Node {
        Box bounds{};
        Range z_m{};
        /// The range of its spheres at a leaf, and otherwise of its child nodes.
        Index first = 0;
        Index end = 0;
        bool is_leaf = true;
    };
    struct Query {
        Box box;
        Range z_m;
        Vec2 from;
    };

    Node leafOf(Index first, Index end) const;
    void split(Index node, std::vector<Sphere>& scratch);
    Index nearestBranch(const Node& node, Vec2 from) const;

    template <class Visit>
    bool search(const Node& node, const Query& query, const Visit& visit) const {
        if (node.is_leaf) {
            return std::all_of(spheres_.data() + node.first, spheres_.data() + node.end, [&](const Sphere& sphere) {
                return !query.box.holds(plan(sphere.centre)) || !query.z_m.holds(sphere.centre.z) || visit(sphere);
            });
        }
        const auto goes_on_after = [&](Index number) {
            const Node& branch = nodes_[number];
            return !branch.bounds.overlaps(query.box) || branch.z_m.least > query.z_m.most ||
                   branch.z_m.most < query.z_m.least || search(branch, query, visit);
        };
        const Index nearest = nearestBranch(node, query.from);
        bool goes_on = goes_on_after(nearest);
        for (Index branch = node.first; goes_on && branch < node.end; ++branch) {
            goes_on = branch == nearest || goes_on_after(branch);
        }
        return goes_on;
    }

    std::vector<Sphere> spheres_;
    std::vector<Node> nodes_;
};

}  // namespace earshot
