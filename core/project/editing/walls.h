#pragma once

#include "core/geometry/segment.h"
#include "core/project/editing/items.h"

namespace earshot {

/// One face of a wall: an edge of a room's outline or of one of its holes.
struct Wall {
    /// The room or the hole.
    Item owner{};
    /// It joins the point of this number to the next.
    Index edge = 0;
    /// With the room on its left.
    Segment line{};
};

/// Unlike edgesOf(), it counts edges of no length.
inline Segment edgeOf(const Ring& ring, Index edge) {
    return {ring.at(edge), ring[(edge + 1) % ring.size()]};
}

std::vector<Wall> wallsOn(const Scene& scene, Index storey);
std::optional<Wall> wallNear(const std::vector<Wall>& walls, Vec2 at, double reach_m);

/// Where `other` is the far face of the same wall, the stretch that they share, measured along `face` from its start.
std::optional<Range> sharedStretch(const Segment& face, const Segment& other, double thickest_m);

/// The smallest room that holds a point, or has it within `slack_m` of its outline. kNone if there is none.
Index roomAt(const Storey& storey, Vec2 at, double slack_m = 0);

/// A point well inside a room, for its name.
Vec2 middleOfRoom(const Room& room);

/// The positions of the rooms on each side of a door, of which there are two at most.
std::vector<Index> roomsOfDoor(const Storey& storey, const Door& door);

struct Doorway {
    Segment line{};
    bool has_room_beyond = false;
};

/// An opening in a wall between the points of it that are nearest to the ends of `wanted`. It slides, and then shrinks,
/// to stay between the same two rooms. `anchor` says which two.
Doorway doorwayIn(const Scene& scene, const Wall& wall, Vec2 anchor, const Segment& wanted);

}  // namespace earshot
