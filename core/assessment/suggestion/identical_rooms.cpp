#include "core/assessment/suggestion/identical_rooms.h"

namespace earshot {
namespace {

/// Rooms that an architect meant to be the same can differ by this much in a drawing.
constexpr double kSameShapeToleranceM = 0.03;

struct RoomShape {
    const Space* space = nullptr;
    std::vector<Vec2> corners{};
    std::vector<Vec2> beds{};
    std::vector<Vec2> doors{};
};

RoomShape shapeOf(const World& world, Index room) {
    RoomShape shape{.space = &world.enclosure->spaces[room], .beds = world.building().rooms[room].beds};
    for (const Side& side : shape.space->sides) {
        shape.corners.push_back(side.line.from);
    }
    for (const Index number : shape.space->passages) {
        if (const Passage& passage = world.enclosure->passages[number]; passage.portal != kNone) {
            shape.doors.push_back(plan(passage.centre));
        }
    }
    return shape;
}

bool liesOn(std::span<const Vec2> points, const PlanIsometry& congruence, std::span<const Vec2> others) {
    return points.size() == others.size() && std::ranges::all_of(points, [&](Vec2 point) {
               return std::ranges::any_of(others, [moved = congruence(point)](Vec2 other) {
                   return distance(moved, other) < kSameShapeToleranceM;
               });
           });
}

/// Returns the transform that maps one side onto another or, with a reflection, onto that side reversed.
PlanIsometry isometryBetween(const Segment& from, const Segment& to, bool reflects) {
    const Vec2 along = reflects ? -to.direction() : to.direction();
    const auto image = [&](Vec2 axis) {
        return along * dot(axis, from.direction()) + to.leftNormal() * dot(axis, from.leftNormal());
    };
    PlanIsometry congruence{image({1, 0}), image({0, 1})};
    congruence.shift = to.middle() - congruence.turned(from.middle());
    return congruence;
}

/// Returns a transform that maps one room onto another, if any does. Of several, it prefers one that also matches the
/// doors.
std::optional<PlanIsometry> isometryBetween(const RoomShape& first, const RoomShape& other) {
    const auto height_of = [](const RoomShape& shape) { return shape.space->z_m.most - shape.space->z_m.least; };
    if (first.corners.empty() || first.corners.size() != other.corners.size() ||
        std::abs(height_of(first) - height_of(other)) > kSameShapeToleranceM) {
        return std::nullopt;
    }
    const Segment longest =
        std::ranges::max_element(first.space->sides, {}, [](const Side& side) { return side.line.span(); })->line;
    std::optional<PlanIsometry> found;
    for (const Side& side : other.space->sides) {
        for (const bool reflects : {false, true}) {
            if (std::abs(side.line.span() - longest.span()) > 2 * kSameShapeToleranceM) {
                continue;
            }
            const PlanIsometry tried = isometryBetween(longest, side.line, reflects);
            if (!liesOn(first.corners, tried, other.corners) || !liesOn(first.beds, tried, other.beds)) {
                continue;
            }
            if (liesOn(first.doors, tried, other.doors)) {
                return tried;
            }
            found = found.value_or(tried);
        }
    }
    return found;
}

bool haveSameRequirements(const RoomRequirements& a, const RoomRequirements& b) {
    const auto requirements = [](const RoomRequirements& check) {
        return std::tie(check.required_dba, check.is_sleeping, check.is_checked_at_beds, check.needs_strobe);
    };
    return requirements(a) == requirements(b);
}

}  // namespace

std::vector<std::vector<IdenticalRoom>> groupIdenticalRooms(const World& world, const CoverageRequirements& checklist,
                                                            std::span<const Index> rooms) {
    std::vector<std::vector<IdenticalRoom>> sets;
    std::vector<RoomShape> firsts;
    for (const Index room : rooms) {
        RoomShape shape = shapeOf(world, room);
        bool has_set = false;
        for (Index i = 0; i < sets.size() && !has_set; ++i) {
            const bool is_same_kind =
                haveSameRequirements(checklist.rooms[sets[i].front().space], checklist.rooms[room]);
            if (const std::optional<PlanIsometry> congruence =
                    is_same_kind ? isometryBetween(firsts[i], shape) : std::nullopt) {
                sets[i].push_back({room, *congruence});
                has_set = true;
            }
        }
        if (!has_set) {
            sets.push_back({{room}});
            firsts.push_back(std::move(shape));
        }
    }
    return sets;
}

}  // namespace earshot
