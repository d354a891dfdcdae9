#include "core/occupants/movement/constraint.h"

#include <algorithm>
#include <cmath>

namespace earshot {
namespace {

/// Why no wall is ever crossed: a centre starts and ends each stride at least kLeastClearanceM from every wall, and
/// no stride, with its sliding, is as long as that.
constexpr double kLeastClearanceM = 0.99 * kBodyRadiusM;
constexpr double kLongestStrideM = 0.4 * kBodyRadiusM;

constexpr double kLongestBlockedS = 6;

void turnToward(Body& body, const Course& course, double step_s) {
    constexpr double kTurningS = 0.2;
    constexpr double kAlignedCosine = 0.995;
    if (course.isWalking() && dot(body.facing, course.direction) < kAlignedCosine) {
        const Vec2 turned = lerp(body.facing, course.direction, step_s / kTurningS) + leftOf(body.facing) * 1e-3;
        body.facing = turned * (1 / length(turned));
    }
}

Vec2 stride(const SegmentIndex& walls, Vec2 from, Vec2 by) {
    Vec2 to = from + by;
    for (int pass = 0; pass < 4; ++pass) {
        if (walls.roughClearance(to, kBodyRadiusM) >= kLeastClearanceM) {
            return distance(from, to) <= 2 * kLongestStrideM ? to : from;
        }
        to = pushedOffWalls(walls, to);
    }
    return from;
}

/// Takes out the part of a step that would press a body into a portal that is closed to it.
template <class IsClosed>
Vec2 slidAlongClosedPortals(const Cell& cell, const IsClosed& is_closed, Vec2 at, Vec2 step) {
    cell.portal_lines.forEachNear({at, at + step}, kBodyRadiusM, [&](Index i) {
        if (is_closed(cell.portals[i])) {
            const Vec2 toward = nearestOn(cell.portal_lines[i], at) - at;
            step -=
                unit(toward) * std::max(0.0, dot(step, unit(toward)) - std::max(0.0, length(toward) - kBodyRadiusM));
        }
    });
    return step;
}

bool moveNearWalls(const Building& building, std::span<const DoorState> doors, Body& body, const Course& course,
                   Vec2 step, Passages& passages) {
    const auto is_closed = [&](Index portal) {
        return isImpassable(doors[portal]) ||
               (building.portals[portal].kind == PortalKind::Exit && (!course.isWalking() || course.portal != portal));
    };
    const auto may_pass = [&](Index portal) {
        const Portal& way = building.portals[portal];
        passages.portals.push_back({portal, way.line.side(body.place.at) >= 0 ? way.left : way.right});
        return !is_closed(portal);
    };
    step = slidAlongClosedPortals(building.cells[body.place.cell], is_closed, body.place.at, step);
    const int strides = static_cast<int>(std::ceil(length(step) / kLongestStrideM));
    for (int i = 0; i < strides && body.isInside(); ++i) {
        const Vec2 to = stride(building.cells[body.place.cell].walls, body.place.at, step / strides);
        const Index passed = passages.portals.size();
        const std::optional<WalkEnd> end = followPortals(building, body.place, to, std::ref(may_pass));
        if (!end) {
            passages.portals.resize(passed);
            break;
        }
        body.place = {end->cell, to};
        body.exit = end->exit;
    }
    body.z_m = body.isInside() ? building.cells[body.place.cell].floor_z_m : building.portals[body.exit].floor_z_m;
    return !passages.portals.empty();
}

/// Whether a step of some length is sure to bring a body to no wall and no portal.
bool isClearOfWallsAndPortals(const Building& building, const Body& body, const VelocityProposal& proposal,
                              double step_m) {
    const double reach_m = kBodyRadiusM + step_m;
    return body.clear_radius_m > reach_m ||
           (proposal.wall_clearance_m > reach_m &&
            building.cells[body.place.cell].portal_lines.roughClearance(body.place.at, reach_m) >= reach_m);
}

}  // namespace

bool moveWithinWalls(const Building& building, std::span<const DoorState> doors, Body& body, const Course& course,
                     const VelocityProposal& proposal, double step_s, Passages& passages) {
    constexpr double kWalkingAwayM = 2;
    const Vec2 start = body.place.at;
    const Vec2 step = proposal.velocity_mps * step_s;
    double step_m = length(step);
    bool has_passed = false;
    body.velocity_mps = proposal.velocity_mps;
    if (!body.isInside()) {
        body.place.at += step;
        body.walked_outdoors_m += toFloat(step_m);
        body.is_gone = course.to_go_m < -kWalkingAwayM;
        return false;
    }
    passages.from = body.place;
    passages.from_z_m = body.z_m;
    passages.portals.clear();
    if (isClearOfWallsAndPortals(building, body, proposal, step_m)) {
        body.place.at += step;
    } else if (step_m > 0) {
        has_passed = moveNearWalls(building, doors, body, course, step, passages);
        body.velocity_mps = (body.place.at - start) / step_s;
        step_m = distance(body.place.at, start);
    }
    if (const Cell& cell = building.cells[body.place.cell]; cell.flight) {
        body.z_m = body.isInside() ? floorHeight(cell, body.place.at) : body.z_m;
        (body.z_m > passages.from_z_m ? body.climbed_m : body.descended_m) +=
            cell.flight->escalator_mps == 0 ? toFloat(std::abs(body.z_m - passages.from_z_m)) : 0;
    }
    body.clear_radius_m -= step_m;
    body.walked_m += step_m;
    body.crowding_per_m2 = proposal.crowding_per_m2;
    const double headway_mps = dot(body.velocity_mps, course.direction);
    const bool is_blocked = proposal.is_blocked || (headway_mps < dot(proposal.velocity_mps, course.direction) / 4);
    body.blocked_s = std::clamp(body.blocked_s + (is_blocked ? step_s : -step_s), 0.0, kLongestBlockedS);
    body.is_queuing = course.isWalking() && headway_mps < course.free_speed_mps / 2;
    body.queued_s += body.is_queuing ? step_s : 0;
    turnToward(body, course, step_s);
    return has_passed;
}

void moveOutdoors(const Cell* ground, Body& body, const Course& course, const VelocityProposal& proposal,
                  double step_s) {
    const Vec2 start = body.place.at;
    const Vec2 step = proposal.velocity_mps * step_s;
    const int strides = static_cast<int>(std::ceil(length(step) / kLongestStrideM));
    for (int i = 0; i < strides; ++i) {
        body.place.at =
            ground != nullptr ? stride(ground->walls, body.place.at, step / strides) : body.place.at + step / strides;
    }
    body.velocity_mps = (body.place.at - start) / step_s;
    body.walked_outdoors_m += toFloat(distance(body.place.at, start));
    body.crowding_per_m2 = proposal.crowding_per_m2;
    body.blocked_s = std::clamp(body.blocked_s + (proposal.is_blocked ? step_s : -step_s), 0.0, kLongestBlockedS);
    turnToward(body, course, step_s);
}

void undoStep(Body& body, const Passages& passages) {
    body.walked_m -= distance(body.place.at, passages.from.at);
    if (body.z_m != passages.from_z_m) {
        float& tally_m = body.z_m > passages.from_z_m ? body.climbed_m : body.descended_m;
        tally_m = std::max(0.0F, tally_m - toFloat(std::abs(body.z_m - passages.from_z_m)));
    }
    body.place = passages.from;
    body.z_m = passages.from_z_m;
    body.exit = kNone;
    body.velocity_mps = {};
}

}  // namespace earshot
