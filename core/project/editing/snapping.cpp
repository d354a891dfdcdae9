#include "core/project/editing/snapping.h"

#include <set>

#include "core/project/editing/lengths.h"
#include "core/project/editing/walls.h"

namespace earshot {

namespace {

/// An infinite line that the point may snap to.
struct SnapLine {
    Snap::Kind kind;
    Vec2 through;
    Vec2 along;

    double distanceTo(Vec2 point) const { return std::abs(cross(along, point - through)); }
};

double onGrid(double value, double grid_m) {
    return grid_m > 0 ? std::round(value / grid_m) * grid_m : value;
}

/// Projects a point onto a line, in steps of the grid. A line along an axis uses the grid itself; on any other, the
/// steps count from the line's start.
Vec2 slideAlong(const SnapLine& snap_line, Vec2 at, double grid_m) {
    const bool is_square = std::abs(snap_line.along.x * snap_line.along.y) < 1e-9;
    const double start_m = is_square ? dot(snap_line.through, snap_line.along) : 0;
    return snap_line.through +
           snap_line.along * (onGrid(start_m + dot(at - snap_line.through, snap_line.along), grid_m) - start_m);
}

void addRightAngles(std::span<const Vec2> drawn, std::vector<SnapLine>& snap_lines) {
    std::vector<Vec2> headings{{1, 0}};
    if (drawn.size() > 1) {
        headings.push_back(unit(drawn.back() - drawn[drawn.size() - 2]));
    }
    for (const Vec2 heading : drawn.empty() ? std::vector<Vec2>() : headings) {
        for (const Vec2 through : {drawn.back(), drawn.front()}) {
            if (heading != Vec2{}) {
                snap_lines.push_back({Snap::Kind::RightAngle, through, heading});
                snap_lines.push_back({Snap::Kind::RightAngle, through, leftOf(heading)});
            }
        }
    }
}

}  // namespace

Snapper::Snapper(const Scene& scene, Index storey, const Items& moving) {
    const std::set<Item> left_out(moving.begin(), moving.end());
    for (const Index level : {storey, adjacentStorey(scene, storey, -1)}) {
        for (const Wall& wall : wallsOn(scene, level)) {
            if (!left_out.contains(wall.owner) && !left_out.contains({ItemKind::Room, wall.owner.index, level})) {
                corners_.push_back(wall.line.from);
                walls_.push_back(wall.line);
            }
        }
    }
}

void Snapper::ignoreNear(const Segment& line, double within_m) {
    const auto is_near = [&](Vec2 point) { return distanceTo(line, point) <= within_m; };
    std::erase_if(corners_, is_near);
    std::erase_if(walls_, [&](const Segment& wall) { return separation(wall, line) <= within_m; });
}

Snap Snapper::operator()(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn) const {
    if (drawings_.empty()) {
        return snapWithoutDrawings(at, rules, drawn);
    }
    Snapper near = *this;
    for (const std::shared_ptr<const SegmentIndex>& lines : drawings_) {
        lines->forEachNear({at, at}, rules.reach_m, [&](Index i) {
            if (const Segment& line = (*lines)[i]; line.span() > 0 && distanceTo(line, at) < rules.reach_m) {
                near.walls_.push_back(line);
                near.corners_.insert(near.corners_.end(), {roundedLength(line.from), roundedLength(line.to)});
            }
        });
    }
    return near.snapWithoutDrawings(at, rules, drawn);
}

Snap Snapper::snapWithoutDrawings(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn) const {
    const auto corner = std::ranges::min_element(corners_, {}, [at](Vec2 point) { return distance(point, at); });
    if (corner != corners_.end() && distance(*corner, at) < rules.reach_m) {
        return {*corner, Snap::Kind::Corner};
    }
    std::vector<SnapLine> snap_lines;
    for (const Segment& wall : walls_) {
        if (distanceTo(wall, at) < rules.reach_m) {
            snap_lines.push_back({Snap::Kind::Wall, wall.from, wall.direction()});
        }
    }
    addRightAngles(drawn, snap_lines);
    for (const Vec2 point : corners_) {
        snap_lines.push_back({Snap::Kind::InLine, point, {1, 0}});
        snap_lines.push_back({Snap::Kind::InLine, point, {0, 1}});
    }
    // A plan has many corners to align with, so alignment has half the capture distance.
    std::erase_if(snap_lines, [&](const SnapLine& snap_line) {
        return snap_line.distanceTo(at) >= rules.reach_m / (snap_line.kind == Snap::Kind::InLine ? 2 : 1);
    });
    if (snap_lines.empty()) {
        return {roundedLength({onGrid(at.x, rules.grid_m), onGrid(at.y, rules.grid_m)}),
                rules.grid_m > 0 ? Snap::Kind::Grid : Snap::Kind::Free};
    }
    std::ranges::sort(snap_lines, {}, [at](const SnapLine& snap_line) {
        return std::tuple(-static_cast<int>(snap_line.kind), roundedLength(snap_line.distanceTo(at)),
                          distance(snap_line.through, at));
    });
    const SnapLine& first = snap_lines.front();
    const auto second = std::ranges::find_if(snap_lines, [&first](const SnapLine& snap_line) {
        return std::abs(cross(first.along, snap_line.along)) > 0.5;
    });
    Snap snap{roundedLength(slideAlong(first, at, rules.grid_m)), first.kind};
    std::vector<SnapLine> used{first};
    if (second != snap_lines.end()) {
        snap.at = roundedLength(first.through + first.along * (cross(second->through - first.through, second->along) /
                                                               cross(first.along, second->along)));
        used.push_back(*second);
    }
    for (const SnapLine& snap_line : used) {
        if (snap_line.kind != Snap::Kind::Wall) {
            snap.guides.push_back({snap_line.through, snap.at});
        }
    }
    return snap;
}

}  // namespace earshot
