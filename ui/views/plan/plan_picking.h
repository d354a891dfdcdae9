#pragma once

#include "core/project/editing/walls.h"

namespace earshot {

/// A thing that is drawn as a symbol of a fixed size.
struct PlanMark {
    Item item{};
    Vec2 at{};
    /// Which of the item's points it is; kNone for the badge of a spread group.
    Index point = kNone;
};

std::vector<PlanMark> marksOn(const Scene& scene, Index storey, double metres_per_px);

/// The corners of the picture, from its lower left, anticlockwise. `aspect` is its height over its width.
Ring cornersOf(const Underlay& underlay, double aspect);
Ring footprintOf(const Stair& stair);

/// What a press would take hold of.
struct PlanHit {
    enum class Part { Whole, Corner, Edge };
    Item item{};
    Part part = Part::Whole;
    /// Of the corner or the edge.
    Index number = 0;
};

/// Small things come before large ones. Any room's corners and walls can be taken; other things' only once selected.
std::optional<PlanHit> pickInPlan(const Scene& scene, Index storey, const Items& selected, Vec2 at,
                                  double metres_per_px);

/// Those that lie wholly within a box.
Items itemsWithin(const Scene& scene, Index storey, const Box& box, double metres_per_px);

}  // namespace earshot
