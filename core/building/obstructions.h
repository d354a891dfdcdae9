#pragma once

#include "core/building/building.h"
#include "core/project/limits.h"

namespace earshot {

/// The outline of a scene object, placed on a storey in the building's coordinates.
struct Footprint {
    Index storey = kNone;
    /// Its outline runs anticlockwise, and has no points if the scene's outline is faulty.
    Polygon area{};
    Box bounds{};

    /// Whether the scene's outline could be used.
    bool isValid() const { return !area.outline.empty(); }
    /// Whether it contains a point of the storey `on`.
    bool holds(Index on, Vec2 at) const { return on == storey && bounds.holds(at) && contains(area, at); }
    /// Returns the distance in plan to a point, which is zero inside it.
    double distanceM(Vec2 at) const;
    /// Returns a copy translated by a vector.
    Footprint shifted(Vec2 by) const;
};

/// Makes a footprint from an outline in the scene's coordinates. An outline that is not a simple ring, or lies too far
/// from the building, is reported and gives an invalid footprint.
Footprint footprintAt(const Ring& outline, Index storey, const Building& building, const Subject& subject,
                      Problems& problems);

/// Makes the footprint of a scene object that has an `outline` and a `storey`, as footprintAt() does.
template <class Object>
Footprint footprintIn(const Object& object, const Building& building, Problems& problems) {
    if (isUnread(object.unread, "outline")) {
        return {};
    }
    return footprintAt(object.outline, findStorey(building.storeys, object.storey), building, subjectOf(object),
                       problems);
}

/// Returns the cells that have floor under a footprint, or within `reach_m` of it.
std::vector<Index> cellsUnder(const Building& building, const Footprint& footprint, double reach_m = 0);

/// Returns the building with obstructions, such as debris, that no occupant can cross. Its cells and portals keep their
/// indices, and sound and sight are unaffected.
Building withObstructions(Building building, std::span<const Footprint> obstructions);

/// Returns the nearest place in the same cell where a body fits, in a building from withObstructions(). Returns nothing
/// if there is none within 3 m.
std::optional<Place> nearestUnobstructedPlace(const Building& building, const Place& place);

}  // namespace earshot
