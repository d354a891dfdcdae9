#include "core/geometry/segment_index.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace earshot {

SegmentIndex::SegmentIndex(std::vector<Segment> segments) : segments_(std::move(segments)) {
    if (segments_.empty()) {
        return;
    }
    std::vector<std::uint32_t> members(segments_.size());
    std::iota(members.begin(), members.end(), 0);
    const Box box = boundsOf(members);
    origin_ = box.centre();
    extent_ = box.size().x + box.size().y;
    nodes_.reserve(segments_.size() / 3 + 1);
    build(members);
}

Box SegmentIndex::boundsOf(std::span<const std::uint32_t> members) const {
    Box box;
    for (const std::uint32_t i : members) {
        box.add(segments_[i].from);
        box.add(segments_[i].to);
    }
    return box;
}

SegmentIndex::Leaf SegmentIndex::leafOf(std::span<const std::uint32_t> members) const {
    Leaf leaf;
    for (Index i = 0; i < members.size(); ++i) {
        const Segment& segment = segments_[members[i]];
        const Vec2 middle = segment.middle() - origin_;
        const Vec2 half = (segment.to - segment.from) / 2;
        leaf.x[i] = toFloat(middle.x);
        leaf.y[i] = toFloat(middle.y);
        leaf.half_x[i] = toFloat(half.x);
        leaf.half_y[i] = toFloat(half.y);
        leaf.per_squared[i] = dot(half, half) > 1e-18 ? toFloat(1 / dot(half, half)) : 0;
    }
    return leaf;
}

void SegmentIndex::split(std::span<std::uint32_t> members, Index count) const {
    if (count >= members.size()) {
        return;
    }
    Box middles;
    std::ranges::for_each(members, [&](std::uint32_t i) { middles.add(segments_[i].middle()); });
    const Vec2 axis = middles.size().x > middles.size().y ? Vec2{1, 0} : Vec2{0, 1};
    std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(count), {},
                             [&](std::uint32_t i) { return std::pair(dot(segments_[i].middle(), axis), i); });
}

std::uint32_t SegmentIndex::build(std::span<std::uint32_t> members) {
    std::array<std::span<std::uint32_t>, 4> parts;
    if (members.size() <= parts.size()) {
        // The order of a leaf must not depend on the standard library.
        std::ranges::sort(members);
        for (Index i = 0; i < members.size(); ++i) {
            parts[i] = members.subspan(i, 1);
        }
    } else {
        // Whole leaves are dealt out, so that few have an empty place.
        const Index leaves = (members.size() + 3) / 4;
        const auto start_of = [&](Index part) { return std::min(members.size(), (leaves * part + 3) / 4 * 4); };
        split(members, start_of(2));
        split(members.first(start_of(2)), start_of(1));
        split(members.subspan(start_of(2)), start_of(3) - start_of(2));
        for (Index i = 0; i < parts.size(); ++i) {
            parts[i] = members.subspan(start_of(i), start_of(i + 1) - start_of(i));
        }
    }
    const Index self = nodes_.size();
    nodes_.emplace_back();
    Node node;
    if (members.size() <= parts.size()) {
        node.leaf = static_cast<std::uint32_t>(leaves_.size());
        leaves_.push_back(leafOf(members));
    }
    for (Index i = 0; i < parts.size(); ++i) {
        if (parts[i].empty()) {
            continue;
        }
        const Box box = boundsOf(parts[i]);
        node.x[i] = toFloat(box.centre().x - origin_.x);
        node.y[i] = toFloat(box.centre().y - origin_.y);
        node.half_x[i] = toFloat(box.size().x / 2);
        node.half_y[i] = toFloat(box.size().y / 2);
        node.children[i] = node.leaf != kNotLeaf ? parts[i].front() : build(parts[i]);
        node.used |= 1U << i;
    }
    nodes_[self] = node;
    return static_cast<std::uint32_t>(self);
}

double SegmentIndex::clearance(Vec2 point, double reach) const {
    double least_squared = kInfinity;
    forEachNear({point, point}, reach, [&](Index i) {
        const Vec2 offset = nearestOn(segments_[i], point) - point;
        least_squared = std::min(least_squared, dot(offset, offset));
    });
    return std::min(reach, std::sqrt(least_squared));
}

}  // namespace earshot
