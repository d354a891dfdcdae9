#pragma once

#include "core/project/editing/items.h"

namespace earshot {

/// A rigid transform in plan: a left-to-right mirror about the pivot, then a rotation about it, then a translation.
struct PlanTransform {
    Vec2 by{};
    Vec2 pivot{};
    double turn_deg = 0;
    bool flips = false;

    Vec2 operator()(Vec2 point) const;
    /// Transforms a facing angle. The result is from 0 to 360.
    double facingDeg(double facing_deg) const;
};

/// Returns the items together with the contents of the rooms among them: what stands in them, the groups that are
/// wholly in them, and their doors. A door between two rooms belongs to the room with fewer doors, as a bedroom's does.
Items withContents(const Scene& scene, const Items& items);

/// Transforms the items. A room takes its beds, holes and voids with it; use withContents() to include the rest.
void moveItems(Scene& scene, const Items& items, const PlanTransform& move);

/// Reassigns each bed, hole and void among the items to the room that holds it, and returns the updated items.
Items reassignPartsToRooms(Scene& scene, const Items& items);

/// Deletes the items, and updates the references to them. Storeys are skipped: see removeStorey().
void removeItems(Scene& scene, Items items);

/// Adds a bed, hole or void to the room under its centre. Returns nothing if there is no room there.
std::optional<Item> addPart(Scene& scene, Index storey, ItemKind kind, const Ring& points);

}  // namespace earshot
