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

/// Who starts where, in the order of their groups.
struct Placement {
    std::vector<Occupant> occupants{};
};

/// What a Placement is made from. Its groups keep only the keys that bear on where people start.
struct PlacementInput {
    std::shared_ptr<const Building> building{};
    std::vector<Group> groups{};
    std::uint64_t seed = 1;
    bool operator==(const PlacementInput&) const = default;
};

PlacementInput placementInputOf(const Scene& scene, std::shared_ptr<const Building> building);

/// Those who cannot be placed are reported and left out.
Placement bake(const PlacementInput& input, Problems& problems);

/// Everyone as they stand before the first tick.
People peopleAtStart(const Building& building, std::span<const Occupant> occupants);

}  // namespace earshot
