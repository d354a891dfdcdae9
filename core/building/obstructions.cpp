#include "core/building/obstructions.h"

#include "core/building/walk.h"
#include "core/geometry/shape.h"

namespace earshot {
namespace {

/// A stair belongs to its bottom storey, but what lies on the top one is in the way of its last flight too.
bool isOnStorey(const Building& building, const Cell& cell, Index storey) {
    constexpr double kStepM = 0.2;
    return cell.storey == storey || (cell.flight && building.stairs[cell.stair].top == storey &&
                                     cell.flight->head_z_m > building.storeys[storey].elevation_m - kStepM);
}

/// Returns the edges of an obstruction's parts that lie on a stair which comes up into this cell from the obstruction's
/// storey. They stop occupants from stepping down into it, while the floor above the rest of it stays clear.
std::vector<Segment> edgesOnStairsBelow(const Building& building, Index cell, const Footprint& obstruction) {
    std::vector<Segment> edges;
    for (const Index portal : building.cells[cell].portals) {
        const Index beyond = building.portals[portal].beyond(cell);
        if (beyond != kNone && building.cells[beyond].flight && building.cells[beyond].storey == obstruction.storey &&
            obstruction.bounds.overlaps(building.cells[beyond].bounds)) {
            const Shape part = Shape(obstruction.area).within(Shape(building.cells[beyond].floor.outline));
            std::ranges::copy(edgesOf(part.polygons()), std::back_inserter(edges));
        }
    }
    return edges;
}

}  // namespace

double Footprint::distanceM(Vec2 at) const {
    double least_m = contains(area, at) ? 0 : kInfinity;
    for (const Segment& edge : edgesOf(area.outline)) {
        least_m = std::min(least_m, distanceTo(edge, at));
    }
    return least_m;
}

Footprint Footprint::shifted(Vec2 by) const {
    Footprint moved{storey, area, {bounds.low + by, bounds.high + by}};
    for (Vec2& corner : moved.area.outline) {
        corner += by;
    }
    return moved;
}

Footprint footprintAt(const Ring& outline, Index storey, const Building& building, const Subject& subject,
                      Problems& problems) {
    if (storey == kNone || !std::ranges::all_of(outline, isInRange)) {
        return {};
    }
    Ring ring;
    std::ranges::transform(outline, std::back_inserter(ring), [&building](Vec2 at) { return at - building.origin; });
    ring = withoutRepeatedPoints(std::move(ring));
    if (ring.size() < 3 || Shape::findSelfCrossing(ring) || signedArea(ring) == 0) {
        problems.error(subject, "Its outline needs three corners or more, and may not cross itself.");
        return {};
    }
    if (std::ranges::any_of(ring, [](Vec2 at) { return length(at) > kGreatestExtentM; })) {
        problems.error(subject, "Its outline lies too far from the building.");
        return {};
    }
    if (signedArea(ring) < 0) {
        std::ranges::reverse(ring);
    }
    return {storey, {ring}, boundsOf(ring)};
}

std::vector<Index> cellsUnder(const Building& building, const Footprint& footprint, double reach_m) {
    std::vector<Index> cells;
    for (Index c = 0; c < building.cells.size() && footprint.isValid(); ++c) {
        const Cell& cell = building.cells[c];
        const bool is_above_it = cell.storey != footprint.storey && !edgesOnStairsBelow(building, c, footprint).empty();
        if (is_above_it ||
            (isOnStorey(building, cell, footprint.storey) && cell.bounds.overlaps(footprint.bounds.grown(reach_m)) &&
             Shape(footprint.area).offset(reach_m).within(Shape::repaired(cell.floor.outline)).area() > 0)) {
            cells.push_back(c);
        }
    }
    return cells;
}

// Each nearby cell takes the whole obstruction as a hole. The part beyond the cell's own walls is out of reach, and
// harmless.
Building withObstructions(Building building, std::span<const Footprint> obstructions) {
    for (Index c = 0; c < building.cells.size(); ++c) {
        Cell& cell = building.cells[c];
        std::vector<Segment> walls = cell.walls.segments();
        for (const Footprint& obstruction : obstructions) {
            if (isOnStorey(building, cell, obstruction.storey) &&
                obstruction.bounds.overlaps(cell.bounds.grown(kWallReachM))) {
                cell.floor.holes.emplace_back(obstruction.area.outline.rbegin(), obstruction.area.outline.rend());
                std::ranges::copy(edgesOf(cell.floor.holes.back()), std::back_inserter(walls));
            } else if (obstruction.storey != cell.storey) {
                std::ranges::copy(edgesOnStairsBelow(building, c, obstruction), std::back_inserter(walls));
            }
        }
        if (walls.size() > cell.walls.segments().size()) {
            cell.walls = SegmentIndex(std::move(walls));
        }
    }
    return building;
}

std::optional<Place> nearestUnobstructedPlace(const Building& building, const Place& place) {
    constexpr double kRingSpacingM = 0.1;
    constexpr int kMostRings = 30;
    const Cell& cell = building.cells[place.cell];
    for (int ring_number = 0; ring_number <= kMostRings; ++ring_number) {
        const int directions = std::max(1, 6 * ring_number);
        for (int heading = 0; heading < directions; ++heading) {
            const Vec2 at =
                place.at + directionAt(2 * std::numbers::pi * heading / directions) * (kRingSpacingM * ring_number);
            if (contains(cell.floor, at) && cell.walls.clearance(at, kBodyRadiusM) >= 0.99 * kBodyRadiusM) {
                return Place{place.cell, at};
            }
        }
    }
    return std::nullopt;
}

}  // namespace earshot
