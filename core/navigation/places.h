#pragma once

#include "core/navigation/routes.h"
#include "core/project/scene.h"

namespace earshot {

struct PlacedSign {
    /// Its position among the scene's signs.
    Index authored = kNone;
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
    Problems problems{};
};

Places findPlaces(const Scene& scene, const Ways& ways);

}  // namespace earshot
