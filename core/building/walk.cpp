#include "core/building/walk.h"

#include <algorithm>
#include <cmath>

#include "core/building/barriers.h"

namespace earshot {
namespace {

constexpr double kRoundingM = 1e-9;

/// The one test of which side a point is on. Both cells use it, so they never disagree about a point on the line.
Index cellOnSideOf(const Portal& portal, Vec2 point) {
    return portal.line.side(point) >= 0 ? portal.left : portal.right;
}

struct PortalHit {
    Index portal = kNone;
    double t = 1;
};

PortalHit firstPortalOut(const Building& building, Index cell_index, const Segment& path, double after_t) {
    const Cell& cell = building.cells[cell_index];
    PortalHit first;
    const auto try_portal = [&](Index i) {
        const Segment& line = cell.portal_lines[i];
        const double before = line.side(path.from);
        const double after = line.side(path.to);
        if ((before >= 0) == (after >= 0) || cellOnSideOf(building.portals[cell.portals[i]], path.from) != cell_index) {
            return;
        }
        const double t = before / (before - after);
        if (t >= after_t - kRoundingM && t <= first.t && distanceTo(line, path.at(t)) < 1000 * kRoundingM) {
            first = {cell.portals[i], t};
        }
    };
    cell.portal_lines.forEachNear({path.at(after_t), path.to}, 1000 * kRoundingM, try_portal);
    return first;
}

/// Calls `is_clear(cell, piece)` for the piece of the line in each cell, and stops at the first that is not.
template <class Test>
std::optional<WalkEnd> walkCells(const Building& building, const Place& from, Vec2 to, const MayPass& may_pass,
                                 const Test& is_clear) {
    const Segment path{from.at, to};
    Index cell = from.cell;
    // A straight line passes each portal at most once, and only one way, so this ends.
    for (double t = 0;;) {
        const PortalHit hit = firstPortalOut(building, cell, path, t);
        if (!is_clear(building.cells[cell], Segment{path.at(t), path.at(hit.t)}) ||
            (hit.portal != kNone && may_pass && building.portals[hit.portal].isInWall() && !may_pass(hit.portal))) {
            return std::nullopt;
        }
        if (hit.portal == kNone || building.portals[hit.portal].kind == PortalKind::Exit) {
            return WalkEnd{cell, hit.portal};
        }
        cell = building.portals[hit.portal].beyond(cell);
        t = hit.t;
    }
}

}  // namespace

double floorHeight(const Cell& cell, Vec2 at) {
    if (!cell.flight) {
        return cell.floor_z_m;
    }
    // Weighting by the distance from each end gives exactly the shared height on a mitred joint.
    const Flight& flight = *cell.flight;
    const double past_foot_m = std::abs(flight.foot.side(at)) / flight.foot.span();
    const double before_head_m = std::abs(flight.head.side(at)) / flight.head.span();
    return std::lerp(flight.foot_z_m, flight.head_z_m, past_foot_m / std::max(past_foot_m + before_head_m, kRoundingM));
}

std::optional<Place> locate(const Building& building, Index storey, Vec2 at) {
    constexpr double kOnPortalM = 1e-6;
    for (Index c = 0; c < building.cells.size(); ++c) {
        const Cell& cell = building.cells[c];
        if (cell.storey != storey || !cell.bounds.grown(kOnPortalM).holds(at)) {
            continue;
        }
        for (const Index p : cell.portals) {
            const Portal& portal = building.portals[p];
            if (portal.storey == storey && distanceTo(portal.line, at) < kOnPortalM) {
                return Place{portal.left, at + portal.line.leftNormal() * (2 * kOnPortalM)};
            }
        }
        if (contains(cell.floor, at)) {
            return Place{c, at};
        }
    }
    return std::nullopt;
}

Vec2 pushedOffWalls(const SegmentIndex& walls, Vec2 at) {
    walls.forEachNear({at, at}, kBodyRadiusM, [&](Index i) {
        const Vec2 away = at - nearestOn(walls[i], at);
        const double apart_m = length(away);
        if (apart_m < kBodyRadiusM) {
            at += (apart_m > 0 ? away / apart_m : walls[i].leftNormal()) * (kBodyRadiusM - apart_m);
        }
    });
    return at;
}

std::optional<Place> movedClearOfWalls(const Building& building, Place place) {
    for (int pass = 0; pass < 8; ++pass) {
        const SegmentIndex& walls = building.cells[place.cell].walls;
        if (walls.clearance(place.at, kBodyRadiusM) > kBodyRadiusM - 1e-6) {
            return place;
        }
        const Vec2 moved = pushedOffWalls(walls, place.at);
        const std::optional<WalkEnd> end = followPortals(building, place, moved);
        if (!end || end->exit != kNone) {
            break;
        }
        place = {end->cell, moved};
    }
    return std::nullopt;
}

std::optional<Place> standingPlace(const Building& building, Index storey, Vec2 at, std::string& cause) {
    std::optional<Place> floor = locate(building, storey, at);
    if (!floor) {
        // A position exactly on a room's outline belongs to the room.
        const std::optional<PointInRoom> near = findRoom(building, storey, at);
        floor = near && distance(near->at, at) < 3 * kWallInsetM ? locate(building, storey, near->at) : std::nullopt;
    }
    cause = floor ? "is in a gap too narrow for a body"
                  : "is not on the floor of storey '" + building.storeys[storey].id + "'";
    return floor ? movedClearOfWalls(building, *floor) : std::nullopt;
}

std::optional<WalkEnd> followPortals(const Building& building, const Place& from, Vec2 to, const MayPass& may_pass) {
    return walkCells(building, from, to, may_pass, [](const Cell&, const Segment&) { return true; });
}

std::optional<WalkEnd> walkStraight(const Building& building, const Place& from, Vec2 to, double clearance_m,
                                    const MayPass& may_pass) {
    return walkCells(building, from, to, may_pass, [clearance_m](const Cell& cell, const Segment& piece) {
        return !cell.walls.anyNear(piece, clearance_m,
                                   [&](Index i) { return areWithin(piece, cell.walls[i], clearance_m); });
    });
}

}  // namespace earshot
