#pragma once

#include "core/assessment/coverage/coverage_requirements.h"

namespace earshot {

/// A rotation, an optional reflection and a translation that map one room's plan onto another's.
struct PlanIsometry {
    /// The images of the unit vectors along X and Y.
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 shift{};

    /// Transforms a direction, ignoring the translation.
    Vec2 turned(Vec2 direction) const { return x_axis * direction.x + y_axis * direction.y; }
    Vec2 operator()(Vec2 point) const { return turned(point) + shift; }
};

/// One of a set of identical rooms, with the transform that maps the set's first room onto it.
struct IdenticalRoom {
    Index space = kNone;
    PlanIsometry from_first{};
};

/// Partitions rooms into sets with the same shape, height, bed positions and requirements. A set may hold a single
/// room.
std::vector<std::vector<IdenticalRoom>> groupIdenticalRooms(const World& world, const CoverageRequirements& checklist,
                                                            std::span<const Index> rooms);

}  // namespace earshot
