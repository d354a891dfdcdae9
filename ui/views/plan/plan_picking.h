#pragma once

#include "core/project/editing/walls.h"
#include "ui/widgets/view_filter.h"

namespace earshot {

/// An object, or one point of it, that is drawn on the plan as a symbol of fixed size.
struct PlanMark {
    Item item{};
    Vec2 at{};
    /// The index among the item's points, or kNone for the badge of a group that is spread over rooms.
    Index point = kNone;
};

/// Returns the items on a storey, less those of the kinds that a filter hides.
Items shownItemsOn(const Scene& scene, Index storey, const ViewFilter& filter);

/// Returns the symbols on a storey. The scale is needed to space the badges of groups.
std::vector<PlanMark> marksOn(const Scene& scene, Index storey, double metres_per_px, const ViewFilter& filter = {});

/// Returns an underlay's corners, anticlockwise from its lower left. `aspect` is its height divided by its width.
Ring cornersOf(const Underlay& underlay, double aspect);
/// Returns the outline of a stair in plan.
Ring footprintOf(const Stair& stair);

/// The item, and the part of it, that lies under the pointer in the plan.
struct PlanHit {
    /// Whether the whole item was hit, or one of its corners or edges.
    enum class Part { Whole, Corner, Edge };
    Item item{};
    Part part = Part::Whole;
    /// The index of the corner or edge.
    Index number = 0;
};

/// Returns what a click at a point would pick, preferring small objects to large ones. The corners and edges of any
/// room can be picked, but those of another object only while it is the sole selection.
std::optional<PlanHit> pickInPlan(const Scene& scene, Index storey, const Items& selected, Vec2 at,
                                  double metres_per_px, const ViewFilter& filter);

/// Returns the items, other than underlays, that lie wholly within a box.
Items itemsWithin(const Scene& scene, Index storey, const Box& box, double metres_per_px, const ViewFilter& filter);

}  // namespace earshot
