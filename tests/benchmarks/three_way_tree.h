#pragma once

#include <span>
#include <vector>

#include "core/geometry/vector.h"

namespace earshot::test {

/// Gaud's tree, in plan. Each axis is split three ways: below a plane, across it and above it. It is here only to be
/// measured against the grid.
class ThreeWayTree {
public:
    /// Of discs of one radius.
    ThreeWayTree(std::span<const Vec2> points, double radius_m);

    /// How many of their centres are in a box.
    Index countIn(const Box& box) const { return countIn(box, 0); }

private:
    struct Node {
        Box bounds{};
        Index first = 0;
        Index end = 0;
        std::vector<Index> children{};
    };
    Index split(Index first, Index end);
    Index countIn(const Box& box, Index node) const;

    std::vector<Vec2> points_;
    double radius_m_;
    std::vector<Node> nodes_;
};

}  // namespace earshot::test
