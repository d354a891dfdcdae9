#pragma once

#include "core/building/open_doors.h"

namespace earshot {

/// The height of a standing occupant's ears and eyes.
inline constexpr double kHeadHeightM = 1.5;
/// The height of a sleeper's ears; an assumption.
inline constexpr double kPillowHeightM = 0.6;

/// Counts the walls, shut doors, slabs and roofs on a straight line. Zero means a clear line of sight.
int barriersBetween(const Building& building, const OpenDoors& open, Vec3 from, Vec3 to);

/// Returns how far a horizontal line runs before it meets a wall or a shut door, up to `most_m`.
double clearAheadM(const Building& building, const OpenDoors& open, Vec3 from, Vec2 direction, double most_m);

/// Returns the point itself if it is inside the polygons, or else the nearest point that is.
Vec2 nearestInside(const Polygons& air, Vec2 at);
/// Returns the point itself if it is inside the room, or else the nearest point that is.
inline Vec2 nearestInside(const BuiltRoom& room, Vec2 at) {
    return nearestInside(room.air, at);
}

/// A point in plan, with the room that contains it.
struct PointInRoom {
    Index room = kNone;
    Vec2 at{};
};

/// Finds the room that contains a point. A point in or on a wall, such as a wall-mounted alarm, is moved just inside
/// the nearest room; one that is further than a wall's thickness from any room gives nothing.
std::optional<PointInRoom> findRoom(const Building& building, Index storey, Vec2 at);

/// Returns the point that an occupant at this place hears and sees from. In a doorway, it is moved into the room on
/// their side of the door leaf.
Vec3 headAt(const Building& building, const Place& place, double height_m = kHeadHeightM);

}  // namespace earshot
