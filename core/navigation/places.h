#pragma once

#include "core/navigation/routes.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

struct PlacedSign {
    /// Its position among the scene's signs.
    Index scene_index = kNone;
    Place place{};
    /// The way that it shows, from where it hangs to its exit.
    std::vector<Index> portals{};
};

/// A scene's points, refuges, signs, lifts and extinguishers, in its building.
struct Places {
    /// In the scene's order; null for one that is not on a floor.
    std::vector<std::shared_ptr<const Approach>> points{};
    std::vector<std::shared_ptr<const Approach>> refuges{};
    std::vector<PlacedSign> signs{};
    /// In the scene's order; with no cell for one that is not on a floor.
    std::vector<Place> lifts{};
    std::vector<Place> extinguishers{};
};

/// What Places are made from.
struct PlacesInput {
    std::shared_ptr<const Ways> ways{};
    std::vector<Point> points{};
    std::vector<Refuge> refuges{};
    std::vector<Sign> signs{};
    std::vector<Lift> lifts{};
    std::vector<Extinguisher> extinguishers{};
    bool operator==(const PlacesInput&) const = default;
};

Places bake(const PlacesInput& input, Problems& problems);

}  // namespace earshot
