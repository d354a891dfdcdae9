#pragma once

#include "core/project/editing/items.h"

namespace earshot {

/// A rigid move in plan: a flip from left to right about the pivot, then a turn about it, then a shift.
struct Move {
    Vec2 by{};
    Vec2 pivot{};
    double turn_deg = 0;
    bool flips = false;

    Vec2 operator()(Vec2 point) const;
    /// From 0 to 360.
    double facingDeg(double facing_deg) const;
};

/// With whatever stands in its rooms, the groups that are wholly in them, and their doors. A door between two rooms
/// goes with the one that has fewer, as a bedroom's does.
Items withContents(const Scene& scene, const Items& items);

/// A room takes its parts. Give withContents() for the rest.
void moveItems(Scene& scene, const Items& items, const Move& move);

/// Hands each of these beds, holes and voids to the room that it is now in, and gives the items as they then are.
Items rehome(Scene& scene, const Items& items);

/// Whatever names them forgets them. It leaves storeys alone: see removeStorey().
void removeItems(Scene& scene, Items items);

/// Adds a part to the room under its middle, if there is one.
std::optional<Item> addPart(Scene& scene, Index storey, ItemKind kind, const Ring& points);

}  // namespace earshot
