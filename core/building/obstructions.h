#pragma once

#include "core/building/building.h"
#include "core/project/limits.h"

namespace earshot {

/// An outline of the scene, on a storey of its building.
struct Footprint {
    Index storey = kNone;
    /// Anticlockwise. It has no points if the outline is faulty.
    Polygon area{};
    Box bounds{};

    bool isSound() const { return !area.outline.empty(); }
    bool holds(Index on, Vec2 at) const { return on == storey && bounds.holds(at) && contains(area, at); }
    /// Zero within it.
    double distanceM(Vec2 at) const;
    Footprint shifted(Vec2 by) const;
};

/// Reports an outline that is no simple ring, or lies too far out.
Footprint footprintAt(const Ring& outline, Index storey, const Building& building, const Subject& subject,
                      Problems& problems);

template <class Object>
Footprint footprintIn(const Object& object, const Building& building, Problems& problems) {
    if (isUnread(object.unread, "outline")) {
        return {};
    }
    return footprintAt(object.outline, findStorey(building.storeys, object.storey), building, subjectOf(object),
                       problems);
}

/// The cells that have floor under it, or within `reach_m` of it.
std::vector<Index> cellsUnder(const Building& building, const Footprint& footprint, double reach_m = 0);

/// The same cells and portals, with heaps on the floor that nobody can cross. Sound and sight are as they were.
Building withHeaps(Building building, std::span<const Footprint> heaps);

/// The nearest place of the same cell where a body fits, in a building that has heaps. Nothing if there is none near.
std::optional<Place> clearOfHeaps(const Building& building, const Place& place);

}  // namespace earshot
