#pragma once

#include <array>
#include <vector>

#include "core/building/walk.h"

namespace earshot {

/// Routes keep this far from walls. It is a little under a body's radius, so that someone who touches a wall can still
/// see their way along it.
inline constexpr double kRouteClearanceM = 0.97 * kBodyRadiusM;

/// A wall corner that juts into the floor, other than a door jamb.
struct Corner {
    Vec2 at{};
    /// Unit vectors along its two walls, pointing away from the corner.
    std::array<Vec2, 2> walls{};
    /// The widest clearance that there is both room and need to give it.
    double room_m = 0;
};

/// A place where a shortest route may bend or change cells: beside a corner, or on a portal.
struct Waypoint {
    Place place{};
    Index portal = kNone;
    /// For a waypoint on a portal, the part of the portal's line that people passing here may use.
    Segment gate{};
    /// For a waypoint on a portal, its slots in the left and the right cell.
    std::array<Index, 2> listed_at{kNone, kNone};
    /// For a waypoint on a portal, the first gate of its clear stretch. A railing or debris across a portal divides it
    /// into several stretches, and a route may leave by one and come back by another.
    Index stretch = kNone;
};

/// All the waypoints of a building.
struct Waypoints {
    /// The waypoints on portals are called gates. They come first, and `gates` is their number.
    std::vector<Waypoint> all{};
    Index gates = 0;
    /// The waypoints of each cell, gates first. A gate is listed in both of its cells. An index into such a list is
    /// called a slot.
    std::vector<std::vector<Index>> by_cell{};
    /// Indexed by cell.
    std::vector<std::vector<Corner>> corners{};
    /// The same corners, each as the diagonal of the square within which it can turn a walker.
    std::vector<SegmentIndex> corner_reaches{};

    /// Returns the slot of a gate in one of its two cells.
    Index slotOf(Index gate, Index cell) const { return all[gate].listed_at[all[gate].place.cell == cell ? 0 : 1]; }
};

/// Returns the part of a portal's line that keeps a body clear of the jambs.
Segment usableLineOf(const Portal& portal);

/// Places gates along every portal, and waypoints round every corner that juts into a floor.
Waypoints placeWaypoints(const Building& building);

/// Returns whether a body can walk straight from `from` to `target`, which is a point at or beside the waypoint.
bool canWalkTo(const Building& building, const Place& from, const Waypoint& waypoint, Vec2 target,
               const MayPass& may_pass);

}  // namespace earshot
