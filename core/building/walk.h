#pragma once

#include <functional>

#include "core/building/building.h"

namespace earshot {

/// Occupants are discs of this radius, in contact with each other and with walls.
inline constexpr double kBodyRadiusM = 0.2;

/// Returns the Z of a cell's floor at a point, which varies along a flight.
double floorHeight(const Cell& cell, Vec2 at);

/// Finds the cell under a point of a storey: a room's, or that of a stair which stands on the storey.
std::optional<Place> locate(const Building& building, Index storey, Vec2 at);

/// Finds where a body fits at a point of a storey, or just beside it if the point is on or near a wall. If there is no
/// such place, `cause` says why.
std::optional<Place> standingPlace(const Building& building, Index storey, Vec2 at, std::string& cause);

/// Moves a place that is closer to a wall than a body allows. Gives nothing if no body fits there.
std::optional<Place> movedClearOfWalls(const Building& building, Place place);

/// Moves a body's centre away from each wall that the body overlaps. In a corner it may need more than one call.
Vec2 pushedOffWalls(const SegmentIndex& walls, Vec2 at);

/// Where a straight walk through the building ends.
struct WalkEnd {
    /// The last cell inside the building.
    Index cell = kNone;
    /// The exit that the line leaves by, if any.
    Index exit = kNone;
};

/// Says whether a portal may be passed. It is called for each door, exit and stair end on a line, in order.
using MayPass = std::function<bool(Index portal)>;

/// Follows a straight line through portals, and gives nothing if one may not be passed. It does not look at walls, so
/// the caller must know that none is in the way.
std::optional<WalkEnd> followPortals(const Building& building, const Place& from, Vec2 to,
                                     const MayPass& may_pass = {});

/// Follows a straight line as followPortals() does, but also gives nothing if it comes within `clearance_m` of a wall.
std::optional<WalkEnd> walkStraight(const Building& building, const Place& from, Vec2 to, double clearance_m,
                                    const MayPass& may_pass = {});

}  // namespace earshot
