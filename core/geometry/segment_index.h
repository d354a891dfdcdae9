#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#include "core/base/quad.h"
#include "core/geometry/segment.h"

namespace earshot {

/// A static bounding-box tree over segments, for finding those near a point or a line. Its memory grows with the number
/// of segments, not with their extent.
class SegmentIndex {
public:
    SegmentIndex() = default;
    explicit SegmentIndex(std::vector<Segment> segments);

    const std::vector<Segment>& segments() const { return segments_; }
    const Segment& operator[](Index i) const { return segments_[i]; }

    /// Calls `test(index)` for every segment whose box is within `reach` of `path`, and some further off, until one
    /// call returns true. Returns whether any did.
    template <class Test>
    bool anyNear(const Segment& path, double reach, const Test& test) const {
        if (nodes_.empty()) {
            return false;
        }
        return anyNodeNear(Query(path, reach, origin_, extent_), [&test](const Node& node, unsigned near) {
            for (; near != 0; near &= near - 1) {
                if (test(Index{node.children[static_cast<Index>(std::countr_zero(near))]})) {
                    return true;
                }
            }
            return false;
        });
    }

    /// Calls `visit(index)` for every segment within `reach` of `path`, and some further off.
    template <class Visit>
    void forEachNear(const Segment& path, double reach, const Visit& visit) const {
        anyNear(path, reach, [&visit](Index i) {
            visit(i);
            return false;
        });
    }

    /// Calls `visit(x, y)` with the vectors to a point from the nearest points of four segments at a time, in single
    /// precision. It covers every segment within `reach`, and some further off.
    template <class Visit>
    void forEachOffsetNear(Vec2 point, double reach, const Visit& visit) const {
        const Quad at_x = broadcast(toFloat(point.x - origin_.x));
        const Quad at_y = broadcast(toFloat(point.y - origin_.y));
        const auto visit_leaf = [&](const Leaf& leaf) {
            const Quad x = at_x - leaf.x;
            const Quad y = at_y - leaf.y;
            const Quad share =
                lesser(greater((x * leaf.half_x + y * leaf.half_y) * leaf.per_squared, broadcast(-1)), broadcast(1));
            visit(x - share * leaf.half_x, y - share * leaf.half_y);
        };
        // Trying a few leaves is quicker than choosing among them.
        if (leaves_.size() <= kFewLeaves) {
            std::ranges::for_each(leaves_, visit_leaf);
            return;
        }
        anyNodeNear(Query({point, point}, reach, origin_, extent_), [&](const Node& node, unsigned /*near*/) {
            visit_leaf(leaves_[node.leaf]);
            return false;
        });
    }

    /// The distance to the nearest segment, or `reach` if that is less.
    double clearance(Vec2 point, double reach) const;
    /// The same in single precision, which is quicker. It is good to about a millionth of the extent of the segments.
    double roughClearance(Vec2 point, double reach) const {
        Quad least = broadcast(toFloat(reach * reach) * 1.01F);
        forEachOffsetNear(point, reach, [&least](Quad x, Quad y) { least = lesser(least, x * x + y * y); });
        return std::min<double>(reach, std::sqrt(leastOf(least)));
    }

private:
    /// Three nodes wait at each level, and 16 levels hold more segments than can be numbered.
    static constexpr Index kMostWaiting = 52;
    static constexpr Index kFewLeaves = 6;
    static constexpr std::uint32_t kNotLeaf = 0xFFFFFFFF;

    /// Up to four segments, as their middles and the vectors from there to an end. An empty place is far away.
    struct Leaf {
        Quad x = broadcast(1e9F);
        Quad y{};
        Quad half_x{};
        Quad half_y{};
        /// The inverse of the square of that vector, or zero.
        Quad per_squared{};
    };

    /// The boxes of up to four children, as centres and half sizes, measured from `origin_`.
    struct Node {
        Quad x{};
        Quad y{};
        Quad half_x{};
        Quad half_y{};
        /// They are segments if the node has a leaf, and otherwise nodes.
        std::array<std::uint32_t, 4> children{};
        std::uint32_t leaf = kNotLeaf;
        /// A bit for each child.
        std::uint32_t used = 0;
    };

    /// A path with a margin, which allows for the rounding of floats.
    class Query {
    public:
        Query(const Segment& path, double reach, Vec2 origin, double extent) {
            const Vec2 middle = (path.from + path.to) / 2 - origin;
            const Vec2 half = (path.to - path.from) / 2;
            const double size = extent + std::abs(middle.x) + std::abs(middle.y) + std::abs(half.x) + std::abs(half.y);
            x_ = broadcast(toFloat(middle.x));
            y_ = broadcast(toFloat(middle.y));
            along_x_ = broadcast(toFloat(half.x));
            along_y_ = broadcast(toFloat(half.y));
            margin_ = broadcast(toFloat(reach + 1e-6 * (size + reach) + 1e-9));
        }

        /// Returns a bit for each child that neither an axis nor the path's own normal parts from the path.
        unsigned childrenNear(const Node& node) const {
            const Quad x = node.x - x_;
            const Quad y = node.y - y_;
            const Quad half_x = node.half_x + margin_;
            const Quad half_y = node.half_y + margin_;
            const QuadMask is_apart =
                (magnitude(x) > half_x + magnitude(along_x_)) | (magnitude(y) > half_y + magnitude(along_y_)) |
                (magnitude(x * along_y_ - y * along_x_) > half_x * magnitude(along_y_) + half_y * magnitude(along_x_));
            return node.used & ~bitsOf(is_apart);
        }

    private:
        Quad x_;
        Quad y_;
        Quad along_x_;
        Quad along_y_;
        Quad margin_;
    };

    /// Calls `test(node, near)` for each node of segments, with a bit for each one that may be near, until it is true.
    template <class Test>
    bool anyNodeNear(const Query& query, const Test& test) const {
        std::array<std::uint32_t, kMostWaiting> waiting;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        Index count = 0;
        for (const Node* node = nodes_.data();; node = &nodes_[waiting[--count]]) {
            unsigned near = query.childrenNear(*node);
            if (node->leaf == kNotLeaf) {
                for (; near != 0; near &= near - 1) {
                    waiting[count++] = node->children[static_cast<Index>(std::countr_zero(near))];
                }
            } else if (near != 0 && test(*node, near)) {
                return true;
            }
            if (count == 0) {
                return false;
            }
        }
    }

    Leaf leafOf(std::span<const std::uint32_t> members) const;
    Box boundsOf(std::span<const std::uint32_t> members) const;
    /// Orders some members so that the first `count` are the furthest toward one end.
    void split(std::span<std::uint32_t> members, Index count) const;
    std::uint32_t build(std::span<std::uint32_t> members);

    std::vector<Segment> segments_;
    Vec2 origin_;
    double extent_ = 0;
    std::vector<Node> nodes_;
    std::vector<Leaf> leaves_;
};

}  // namespace earshot
