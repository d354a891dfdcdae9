#pragma once

#include "core/navigation/routes.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

/// An exit sign, located in the building.
struct PlacedSign {
    /// The index among the scene's signs.
    Index scene_index = kNone;
    Place place{};
    /// The portals on the route that the sign indicates, from its position to its exit.
    std::vector<Index> portals{};
};

/// A scene's points, refuges, signs, lifts and extinguishers, located in its building.
struct Places {
    /// Points and refuges are in the scene's order. One that is not on a floor is null.
    std::vector<std::shared_ptr<const Approach>> points{};
    std::vector<std::shared_ptr<const Approach>> refuges{};
    std::vector<PlacedSign> signs{};
    /// Lifts and extinguishers are in the scene's order. One that is not on a floor has no cell.
    std::vector<Place> lifts{};
    std::vector<Place> extinguishers{};
};

/// The input from which Places is baked.
struct PlacesInput {
    std::shared_ptr<const NavigationGraph> navigation{};
    std::vector<Point> points{};
    std::vector<Refuge> refuges{};
    std::vector<Sign> signs{};
    std::vector<Lift> lifts{};
    std::vector<Extinguisher> extinguishers{};
    bool operator==(const PlacesInput&) const = default;
};

/// Locates each object, and reports those that are not on a floor and signs that lead to no exit.
Places bake(const PlacesInput& input, Problems& problems);

}  // namespace earshot
