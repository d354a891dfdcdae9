#pragma once

#include <span>

#include "core/occupants/population/people.h"
#include "core/project/scene.h"

namespace earshot {

/// An occupant's group and starting position.
struct Occupant {
    Index group = kNone;
    /// The occupant's index within the group.
    Index number = 0;
    Place place{};
    Vec2 facing{1, 0};
    bool operator==(const Occupant&) const = default;
};

/// The starting positions of all occupants, in the order of their groups.
struct Placement {
    std::vector<Occupant> occupants{};
};

/// The input from which a Placement is baked. Its groups keep only the fields that affect where people start.
struct PlacementInput {
    std::shared_ptr<const Building> building{};
    std::vector<Group> groups{};
    std::uint64_t seed = 1;
    bool operator==(const PlacementInput&) const = default;
};

/// Extracts from a scene what placement depends on, so that other edits leave the placement cached.
PlacementInput placementInputOf(const Scene& scene, std::shared_ptr<const Building> building);

/// Places every occupant. Those who cannot be placed are reported and left out.
Placement bake(const PlacementInput& input, Problems& problems);

/// Returns the state of all occupants before the first tick.
People peopleAtStart(const Building& building, std::span<const Occupant> occupants);

}  // namespace earshot
