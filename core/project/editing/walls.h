#pragma once

#include "core/geometry/segment.h"
#include "core/project/editing/items.h"

namespace earshot {

/// One face of a wall: an edge of a room's outline or of one of its holes.
struct Wall {
    /// The room or hole whose outline has this edge.
    Item owner{};
    /// The edge joins the outline's point of this index to the next.
    Index edge = 0;
    /// The face, directed so that the room is on its left.
    Segment line{};
};

/// One edge of a ring. Unlike in edgesOf(), edges of zero length are counted.
inline Segment edgeOf(const Ring& ring, Index edge) {
    return {ring.at(edge), ring[(edge + 1) % ring.size()]};
}

/// The wall faces of all the rooms on a storey.
std::vector<Wall> wallsOn(const Scene& scene, Index storey);
/// The wall face nearest to a point, if one is within `reach_m`.
std::optional<Wall> wallNear(const std::vector<Wall>& walls, Vec2 at, double reach_m);

/// If `other` is the far face of the same wall, returns the stretch that the two share, measured along `face` from its
/// start.
std::optional<Range> sharedStretch(const Segment& face, const Segment& other, double thickest_m);

/// The smallest room that holds a point, or has it within `slack_m` of its outline. kNone if there is none.
Index roomAt(const Storey& storey, Vec2 at, double slack_m = 0);

/// A point well inside a room, where its label can go.
Vec2 middleOfRoom(const Room& room);

/// The positions of the rooms on each side of a door, of which there are two at most.
std::vector<Index> roomsOfDoor(const Storey& storey, const Door& door);

/// The line of a proposed door in a wall, and whether another room lies behind it.
struct Doorway {
    Segment line{};
    bool has_room_beyond = false;
};

/// Fits an opening into a wall, between the points nearest to the ends of `wanted`. The opening slides, and then
/// shrinks, to stay between the two rooms that the wall separates at `anchor`.
Doorway doorwayIn(const Scene& scene, const Wall& wall, Vec2 anchor, const Segment& wanted);

}  // namespace earshot
