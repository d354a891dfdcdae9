#include "core/import/swings.h"

#include "core/formats/axes.h"

namespace earshot {
namespace {

constexpr double kLeafM = 0.075;

bool liesOn(const Segment& line, const Segment& leaf) {
    return distanceTo(leaf, line.from) < kLeafM && distanceTo(leaf, line.to) < kLeafM;
}

bool liesOnArc(const Segment& line, const Swing& swing) {
    const Segment chord{swing.ends[0], swing.ends[1]};
    const auto is_on = [&](Vec2 point) {
        return std::abs(distance(point, swing.hinge) - swing.radius()) < 0.02 * swing.radius() &&
               chord.side(point) * chord.side(swing.hinge) < 1e-3;
    };
    return is_on(line.from) && is_on(line.to) && is_on(line.middle());
}

/// The shut end has a wall at it, the wall goes on behind the hinge, and the leaf is drawn at the other end.
double shutness(const Swing& swing, Vec2 end, const SegmentIndex& drawn, const SegmentIndex& walls) {
    const Segment leaf{swing.hinge, end};
    const auto is_wall_at = [&](Vec2 point) {
        return walls.anyNear({point, point}, 0.15, [&](Index i) {
            return distanceTo(walls[i], point) < 0.15 && !liesOnArc(walls[i], swing) &&
                   !liesOn(walls[i], {swing.hinge, swing.ends[0]}) && !liesOn(walls[i], {swing.hinge, swing.ends[1]});
        });
    };
    const bool has_leaf = drawn.anyNear(
        leaf, kLeafM, [&](Index i) { return liesOn(drawn[i], leaf) && drawn[i].span() > 0.7 * leaf.span(); });
    // An open leaf often lies against a wall, and a doorway never does.
    return (is_wall_at(leaf.middle()) ? -0.25 : 0) + (is_wall_at(end) ? 1 : 0) +
           (is_wall_at(swing.hinge - leaf.direction() * 0.35) ? 0.5 : 0) - (has_leaf ? 2 : 0);
}

}  // namespace

std::optional<Swing> swingOf(const Ring& curve) {
    const std::optional<Vec2> centre =
        curve.size() > 3 ? centreThrough(curve.front(), curve[curve.size() / 2], curve.back()) : std::nullopt;
    if (!centre) {
        return std::nullopt;
    }
    const Swing swing{*centre, {curve.front(), curve.back()}};
    double length = 0;
    for (Index i = 1; i < curve.size(); ++i) {
        length += distance(curve[i - 1], curve[i]);
        if (std::abs(distance(curve[i], *centre) / swing.radius() - 1) > 0.02) {
            return std::nullopt;
        }
    }
    return Range{10, 125}.holds(toDegrees(length / swing.radius())) ? std::optional(swing) : std::nullopt;
}

std::vector<Segment> doorsOfSwings(const std::vector<Swing>& swings, const std::vector<Segment>& drawn,
                                   std::vector<Segment>& walls) {
    const SegmentIndex drawn_index(drawn);
    const SegmentIndex wall_index(walls);
    std::vector<bool> is_door(walls.size());
    std::vector<Segment> leaves;
    for (const Swing& swing : swings) {
        const std::array scores{shutness(swing, swing.ends[0], drawn_index, wall_index),
                                shutness(swing, swing.ends[1], drawn_index, wall_index)};
        const Index shut = scores[0] >= scores[1] ? 0 : 1;
        // With no leaf, and no wall at either end, it is the curve of a wall or a desk.
        if (scores[0] == scores[1] || wall_index.clearance(swing.hinge, 0.4) >= 0.3) {
            continue;
        }
        leaves.push_back({swing.hinge, swing.ends[shut]});
        const Segment open{swing.hinge, swing.ends[1 - shut]};
        wall_index.forEachNear({swing.hinge, swing.hinge}, swing.radius() + kLeafM, [&](Index i) {
            is_door[i] = is_door[i] || liesOnArc(wall_index[i], swing) ||
                         (liesOn(wall_index[i], open) && distance(wall_index[i].middle(), swing.hinge) > 0.2);
        });
    }
    walls.clear();
    for (Index i = 0; i < is_door.size(); ++i) {
        if (!is_door[i]) {
            walls.push_back(wall_index[i]);
        }
    }
    const SegmentIndex pairs(leaves);
    std::vector<bool> is_used(leaves.size());
    std::vector<Segment> doors;
    for (Index i = 0; i < leaves.size(); ++i) {
        Segment door = leaves[i];
        pairs.forEachNear({door.to, door.to}, 0.1, [&](Index other) {
            const bool meets = other > i && !is_used[i] && distance(leaves[other].to, leaves[i].to) < 0.1;
            const double turn = dot(leaves[other].direction(), leaves[i].direction());
            door.to = meets && turn < -0.95 ? leaves[other].from : door.to;
            is_used[other] = is_used[other] || (meets && std::abs(turn) > 0.95);
        });
        if (!is_used[i]) {
            doors.push_back(door);
        }
    }
    return doors;
}

}  // namespace earshot
