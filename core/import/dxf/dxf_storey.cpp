#include "core/import/dxf/dxf_storey.h"

#include <fmt/core.h>

#include "core/geometry/oriented_rect.h"
#include "core/geometry/shape.h"
#include "core/import/area_index.h"
#include "core/import/dxf/swings.h"
#include "core/import/name_keywords.h"

namespace earshot {

std::vector<Segment> DxfStorey::linesOf(std::initializer_list<LayerRole> wanted) const {
    return linesWhere([&](Index stroke) { return std::ranges::count(wanted, roles_[stroke]) > 0; });
}

std::vector<Segment> DxfStorey::linesWhere(const std::function<bool(Index)>& is_wanted) const {
    std::vector<Segment> lines;
    for (Index s = 0; s < roles_.size(); ++s) {
        const Ring& points = drawing_.strokes[s].points;
        for (Index i = is_wanted(s) ? 1 : kNone; i < points.size(); ++i) {
            if (holds(points[i - 1]) && holds(points[i])) {
                lines.push_back({placed(points[i - 1]), placed(points[i])});
            }
        }
    }
    return lines;
}

void DxfStorey::alignWith(const std::vector<Segment>& below) {
    const std::vector<Segment> own = linesOf({LayerRole::Walls, LayerRole::Floor});
    if (own.empty() || below.empty()) {
        return;
    }
    const SegmentIndex index(below);
    const Ring from = ringOf(boundsOfLines(own));
    const Ring to = ringOf(boundsOfLines(below));
    const auto shared_m = [&](Index corner) {
        double length_m = 0;
        for (const Segment& line : own) {
            length_m += index.clearance(line.middle() + to[corner] - from[corner], 1) < 0.03 ? line.span() : 0;
        }
        return length_m;
    };
    const Index best = std::ranges::max(std::array<Index, 4>{0, 1, 2, 3}, {}, shared_m);
    shift_ += to[best] - from[best];
}

WallPlan DxfStorey::plan(bool is_at_ground) const {
    WallPlan plan{.lines = linesOf({LayerRole::Walls}),
                  .door_lines = linesOf({LayerRole::Doors}),
                  .window_lines = linesOf({LayerRole::Windows}),
                  .opening_lines = linesOf({LayerRole::Openings}),
                  .vehicle_door_lines = linesOf({LayerRole::VehicleDoors}),
                  .entrance_lines = linesWhere([this](Index stroke) { return read_.is_of_entrance[stroke]; }),
                  .unknown_lines = linesWhere(
                      [this](Index stroke) { return read_.is_unknown_layer[drawing_.strokes[stroke].layer]; }),
                  .gaps_may_be_windows = true,
                  .is_at_ground = is_at_ground};
    addSwings(plan);
    addDoorBlocks(plan);
    addOutlines(plan);
    addExits(plan);
    for (const DxfDrawing::Text& text : drawing_.texts) {
        if (holds(text.at) && !isTurnedOff(drawing_, text.layer, job_.options)) {
            plan.labels.push_back({text.words, placed(text.at), text.height * job_.report.metres_per_unit});
        }
    }
    return plan;
}

Ring DxfStorey::placed(Ring points) const {
    std::ranges::transform(points, points.begin(), [this](Vec2 point) { return placed(point); });
    return points;
}

void DxfStorey::addSwings(WallPlan& plan) const {
    std::vector<Swing> swings;
    for (Index c = 0; c < drawing_.curves.size(); ++c) {
        const Ring& points = drawing_.curves[c].points;
        const std::optional<Swing> swing =
            read_.may_be_swing[c] && holds(points[0]) ? swingOf(placed(points)) : std::nullopt;
        if (swing && Range{0.38, kWidestLeafM}.holds(swing->radius())) {
            swings.push_back(*swing);
        }
    }
    const SwingDoors doors = doorsOfSwings(
        swings, linesWhere([this](Index s) { return roles_[s] != LayerRole::Floor && roles_[s] != LayerRole::Exits; }),
        plan.lines);
    for (std::vector<Segment>* lines : {&plan.lines, &plan.door_lines, &plan.opening_lines, &plan.unknown_lines}) {
        eraseSwings(doors.swings, *lines);
    }
    plan.leaves = doors.doorways;
    std::erase_if(plan.leaves, [](const Segment& door) { return door.span() < 0.5; });
    plan.doors = plan.leaves;
    // The open leaves of a gate say what its doorway is.
    const SegmentIndex vehicle_doors(plan.vehicle_door_lines);
    eraseSwings(doors.swings, plan.vehicle_door_lines);
    for (const Swing& swing : doors.swings) {
        if (hasDrawnLeaf(swing, vehicle_doors)) {
            plan.vehicle_door_lines.push_back({swing.hinge, swing.ends[0]});
        }
    }
}

void DxfStorey::addDoorBlocks(WallPlan& plan) const {
    constexpr double kAtWallM = 0.3;
    std::map<Index, Ring> blocks;
    for (Index s = 0; s < roles_.size(); ++s) {
        const DxfDrawing::Stroke& stroke = drawing_.strokes[s];
        if ((roles_[s] == LayerRole::Doors || roles_[s] == LayerRole::VehicleDoors) && stroke.insert != kNone &&
            holds(stroke.points[0])) {
            std::ranges::copy(placed(stroke.points), std::back_inserter(blocks[stroke.insert]));
        }
    }
    const SegmentIndex walls(plan.lines);
    const SegmentIndex glazing(plan.window_lines);
    const auto is_at_wall = [&](Vec2 end) {
        return std::min(walls.clearance(end, kAtWallM), glazing.clearance(end, kAtWallM)) < kAtWallM;
    };
    for (const auto& [insert, points] : blocks) {
        const OrientedRect oriented_rect = orientedRectAround(points);
        if (oriented_rect.width_m >= 0.45 || !Range{0.6, 6}.holds(oriented_rect.length_m) ||
            !is_at_wall(oriented_rect.centreSegment().from) || !is_at_wall(oriented_rect.centreSegment().to)) {
            continue;
        }
        plan.doors.push_back(oriented_rect.centreSegment());
        if (oriented_rect.length_m > kWidestLeafM &&
            vehicleHintIn(drawing_.inserts[insert].block) != VehicleHint::None) {
            plan.vehicle_door_lines.push_back(oriented_rect.centreSegment());
        }
    }
}

void DxfStorey::addOutlines(WallPlan& plan) const {
    std::map<LayerRole, std::vector<Shape>> shapes;
    const bool has_floor = std::ranges::count(roles_, LayerRole::Floor) > 0;
    for (Index s = 0; has_floor && s < roles_.size(); ++s) {
        const bool is_wanted = roles_[s] == LayerRole::Floor || roles_[s] == LayerRole::Walls;
        const Ring ring =
            is_wanted && holds(drawing_.strokes[s].points[0]) ? placed(drawing_.strokes[s].points) : Ring();
        if (ring.size() > 3 && (roles_[s] == LayerRole::Floor || distance(ring.front(), ring.back()) < 0.1)) {
            shapes[roles_[s]].push_back(Shape::repaired(ring));
        }
    }
    plan.floor = Shape::unionOf(shapes[LayerRole::Floor]).polygons();
    plan.solids = plan.floor.empty() ? Polygons() : Shape::unionOf(shapes[LayerRole::Walls]).polygons();
    plan.has_clear_widths = !plan.floor.empty();
}

void DxfStorey::addExits(WallPlan& plan) const {
    constexpr double kNarrowestExitM = 0.6;
    plan.exits_may_be_in_rooms = !plan.floor.empty() || std::ranges::any_of(job_.options.layers, [](const auto& layer) {
        return layer.second == LayerRole::Exits;
    });
    Index symbols = 0;
    for (Index s = 0; s < roles_.size(); ++s) {
        const DxfDrawing::Stroke& stroke = drawing_.strokes[s];
        if (roles_[s] != LayerRole::Exits || !holds(stroke.points[0])) {
            continue;
        }
        const Ring ring = placed(stroke.points);
        const bool is_plain = stroke.insert == kNone && orientedRectAround(ring).length_m >= kNarrowestExitM &&
                              (ring.size() == 2 || distance(ring.front(), ring.back()) < 0.01);
        if (plan.floor.empty() && !job_.options.layers.contains(drawing_.layers[stroke.layer]) &&
            (!is_plain || !plan.is_at_ground)) {
            ++symbols;
        } else if (ring.size() == 2) {
            plan.exits.push_back({ring[0], ring[1]});
        } else if (std::abs(signedArea(ring)) > 0.01) {
            plan.exit_areas.push_back(ring);
        }
    }
    if (symbols > 0) {
        job_.leaveOut(job_.subject(),
                      fmt::format("Marks on a layer of exits that look like signs or arrows, or are above the ground: "
                                  "{}. If they are exits, give their layer that role yourself.",
                                  symbols));
    }
}

}  // namespace earshot
