#pragma once

#include "core/assessment/coverage/checklist.h"

namespace earshot {

/// A turn, perhaps a reflection, and a shift, which lay one room's plan on another's.
struct Congruence {
    /// Where the unit vectors along X and Y go.
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 shift{};

    Vec2 turned(Vec2 direction) const { return x_axis * direction.x + y_axis * direction.y; }
    Vec2 operator()(Vec2 point) const { return turned(point) + shift; }
};

/// One of a set of identical rooms, and how the first of them lies on it.
struct AlikeRoom {
    Index space = kNone;
    Congruence from_first{};
};

/// Sorts rooms into sets that have one shape, one height, their beds in the same places, and the same requirements.
/// Each room is in one set, which may hold no other.
std::vector<std::vector<AlikeRoom>> setsOfAlikeRooms(const World& world, const Checklist& checklist,
                                                     std::span<const Index> rooms);

}  // namespace earshot
