#include "core/navigation/waypoints.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earshot {
namespace {

/// People pass a corner at the first of these distances that leaves as much room on their other side.
constexpr std::array kCornerClearancesM{0.4, 0.3, 0.24, 1.01 * kBodyRadiusM};
constexpr double kJambClearanceM = 0.28;
constexpr double kWidestGateM = 1.5;

/// How far a straight line can go from a place, to within a tenth, and no more than `most_m`.
double clearRunM(const Building& building, const Place& from, Vec2 direction, double most_m) {
    Range run_m{0.1, most_m};
    while (run_m.most > 1.1 * run_m.least) {
        const double tried_m = std::sqrt(run_m.least * run_m.most);
        (walkStraight(building, from, from.at + direction * tried_m, 0) ? run_m.least : run_m.most) = tried_m;
    }
    return run_m.least;
}

bool isJamb(const Building& building, Index cell, Vec2 corner) {
    return std::ranges::any_of(building.cells[cell].portals, [&](Index p) {
        const Portal& portal = building.portals[p];
        return portal.kind != PortalKind::Stair &&
               distanceTo(portal.line, corner) < std::max(portal.left_depth_m, portal.right_depth_m) + 3 * kWallInsetM;
    });
}

/// Describes the corner between two edges. A small column needs no more clearance than its own size.
Corner cornerBetween(const Building& building, Index cell, const Segment& before, const Segment& after) {
    Corner corner{before.to, {-before.direction(), after.direction()}, std::max(before.span(), after.span())};
    const Vec2 outward = unit(before.leftNormal() + after.leftNormal());
    for (const Vec2 direction : {before.leftNormal(), outward, after.leftNormal()}) {
        corner.room_m = clearRunM(building, {cell, corner.at + outward * 1e-3}, direction, corner.room_m);
    }
    corner.room_m -= kBodyRadiusM;
    return corner;
}

/// Indexes each corner by a square, whose half side is a share of the corner's room.
SegmentIndex squaresAround(std::span<const Corner> corners, double share) {
    std::vector<Segment> diagonals;
    for (const Corner& corner : corners) {
        const Vec2 half = Vec2{1, 1} * (share * std::max(0.0, corner.room_m));
        diagonals.push_back({corner.at - half, corner.at + half});
    }
    return SegmentIndex(std::move(diagonals));
}

/// Two corners that face each other, as at a bottleneck, each get a little under half of the gap.
void shareRoom(std::vector<Corner>& corners, const SegmentIndex& points) {
    constexpr double kShare = 0.44;
    const auto faces = [](const Corner& corner, Vec2 point) {
        return dot(corner.walls[0] + corner.walls[1], point - corner.at) < 0;
    };
    for (Corner& corner : corners) {
        points.forEachNear({corner.at, corner.at}, std::max(0.0, corner.room_m) / kShare, [&](Index i) {
            if (faces(corner, corners[i].at) && faces(corners[i], corner.at)) {
                corner.room_m = std::min(corner.room_m, kShare * distance(corner.at, corners[i].at));
            }
        });
    }
}

void addCornerWaypoint(const Building& building, Index cell, Vec2 corner, Vec2 outward, double stretch,
                       Waypoints& waypoints) {
    const Place beside{cell, corner + outward * 1e-4};
    for (const double clearance_m : kCornerClearancesM) {
        const Vec2 at = corner + outward * (clearance_m * stretch);
        const std::optional<WalkEnd> end = walkStraight(building, beside, at, 0);
        if (end && end->exit == kNone &&
            building.cells[end->cell].walls.clearance(at, clearance_m) > 0.99 * clearance_m) {
            waypoints.by_cell[end->cell].push_back(waypoints.all.size());

            waypoints.all.push_back({.place = {end->cell, at}});
            return;
        }
    }
}

/// The floor is on the left of its edges, so a right turn is a corner that juts into it.
void addCorners(const Building& building, Index cell, const Ring& ring, Waypoints& waypoints) {
    const std::vector<Segment> edges = edgesOf(ring);
    for (Index i = 0; i < edges.size(); ++i) {
        const Vec2 before = edges[i].direction();
        const Vec2 after = edges[(i + 1) % edges.size()].direction();
        const double turn_rad = std::atan2(-cross(before, after), dot(before, after));
        if (turn_rad < 1e-4) {
            continue;
        }
        if (!isJamb(building, cell, edges[i].to)) {
            waypoints.corners[cell].push_back(cornerBetween(building, cell, edges[i], edges[(i + 1) % edges.size()]));
        }
        // The waypoints are the corners of a polygon drawn round a circle, so the lines between them clear the wall.
        const int pieces = static_cast<int>(std::ceil(turn_rad / (0.3 * std::numbers::pi)));
        const double piece_rad = turn_rad / pieces;
        for (int piece = 0; piece < pieces; ++piece) {
            addCornerWaypoint(building, cell, edges[i].to, rotated(leftOf(before), -(piece + 0.5) * piece_rad),
                              1 / std::cos(piece_rad / 2), waypoints);
        }
    }
}

/// The stretches of a portal's usable line that are clear of any debris or railing across it.
std::vector<Segment> clearStretchesOf(const Building& building, const Portal& portal) {
    constexpr double kPitchM = 0.05;
    constexpr double kClearM = 1.1 * kBodyRadiusM;
    const Segment usable = usableLineOf(portal);
    const int steps = static_cast<int>(std::ceil(usable.span() / kPitchM));
    std::vector<Segment> stretches;
    bool was_clear = false;
    for (int step = 0; step <= steps && steps > 0 && portal.isInWall(); ++step) {
        const Vec2 at = step == steps ? usable.to : usable.at(static_cast<double>(step) / steps);
        const bool is_clear = std::ranges::all_of(std::array{portal.left, portal.right}, [&](Index cell) {
            return cell == kNone || building.cells[cell].walls.clearance(at, 2 * kClearM) >= kClearM;
        });
        if (is_clear) {
            (was_clear ? stretches.back() : stretches.emplace_back(Segment{at, at})).to = at;
        }
        was_clear = is_clear;
    }
    return stretches.empty() ? std::vector{usable} : stretches;
}

void addGates(const Building& building, Index portal_index, const Segment& usable, Waypoints& waypoints) {
    const Portal& portal = building.portals[portal_index];
    const int pieces = std::max(1, static_cast<int>(std::ceil(usable.span() / kWidestGateM)));
    const Index first = waypoints.all.size();
    for (int piece = 0; piece < pieces; ++piece) {
        const auto along = [&](double count) { return usable.at(std::clamp(count / pieces, 0.0, 1.0)); };
        Waypoint gate{.place = {portal.left, along(piece + 0.5) + portal.line.leftNormal() * 1e-6},
                      .portal = portal_index,
                      .gate = {along(piece - 1), along(piece + 2)},
                      .stretch = first};
        for (const Index cell : {portal.left, portal.right}) {
            if (cell != kNone) {
                gate.listed_at[cell == portal.left ? 0 : 1] = waypoints.by_cell[cell].size();
                waypoints.by_cell[cell].push_back(waypoints.all.size());
            }
        }
        waypoints.all.push_back(gate);
    }
}

}  // namespace

Segment usableLineOf(const Portal& portal) {
    const Vec2 trim = portal.line.direction() * std::min(kJambClearanceM, portal.line.span() / 2);
    return {portal.line.from + trim, portal.line.to - trim};
}

Waypoints placeWaypoints(const Building& building) {
    Waypoints waypoints;
    waypoints.by_cell.resize(building.cells.size());
    waypoints.corners.resize(building.cells.size());
    for (Index portal = 0; portal < building.portals.size(); ++portal) {
        for (const Segment& stretch : clearStretchesOf(building, building.portals[portal])) {
            addGates(building, portal, stretch, waypoints);
        }
    }
    waypoints.gates = waypoints.all.size();
    for (Index cell = 0; cell < building.cells.size(); ++cell) {
        addCorners(building, cell, building.cells[cell].floor.outline, waypoints);
        for (const Ring& hole : building.cells[cell].floor.holes) {
            addCorners(building, cell, hole, waypoints);
        }
        shareRoom(waypoints.corners[cell], squaresAround(waypoints.corners[cell], 0));
        waypoints.corner_reaches.push_back(squaresAround(waypoints.corners[cell], 1));
    }
    return waypoints;
}

bool canWalkTo(const Building& building, const Place& from, const Waypoint& waypoint, Vec2 target,
               const MayPass& may_pass) {
    const std::optional<WalkEnd> end = walkStraight(building, from, target, kRouteClearanceM, may_pass);
    if (!end || end->exit != kNone) {
        return end && end->exit == waypoint.portal;
    }
    // The line may have gone over or under the waypoint, on a stair.
    return end->cell == waypoint.place.cell ||
           (waypoint.portal != kNone && end->cell == building.portals[waypoint.portal].right);
}

}  // namespace earshot
