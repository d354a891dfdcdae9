#pragma once

#include <span>

#include "core/occupants/population/people.h"
#include "core/project/scene.h"

namespace earshot {

/// Who a person is, and where they start.
struct Occupant {
    Index group = kNone;
    /// Counts within the group.
    Index number = 0;
    Place place{};
    Vec2 facing{1, 0};
    bool operator==(const Occupant&) const = default;
};

/// Everyone, in the order of their groups. Those who cannot be placed are reported and left out.
std::vector<Occupant> placeOccupants(const Scene& scene, const Building& building, Problems& problems);

/// Whether placeOccupants() gives the same for both scenes in one building.
bool placesAlike(const Scene& a, const Scene& b);

People peopleAtStart(const Building& building, std::span<const Occupant> occupants);

}  // namespace earshot
