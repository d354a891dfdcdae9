#pragma once

#include "core/building/obstructions.h"
#include "core/navigation/routes.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// The input from which Outdoors is baked.
struct OutdoorsInput {
    std::shared_ptr<const Building> building{};
    std::vector<SafeZone> safe_zones{};
    std::vector<OutdoorGround> grounds{};
    /// The obstacles that no trigger can move.
    std::vector<Obstacle> obstacles{};
    bool operator==(const OutdoorsInput&) const = default;
};

/// The walkable ground round a building, as cells with no portals, and the route from each exit to a safe zone. The
/// baked version has no movable obstacles.
class Outdoors {
public:
    /// Occupants walk this far straight on from their exit before they turn.
    static constexpr double kApronM = 0.8;

    /// The part of a safe zone that lies in one cell of the ground.
    struct Zone {
        /// The index among the scene's safe zones.
        Index scene_index = kNone;
        Footprint footprint{};
        /// The part of the zone in which a body fits.
        std::vector<Triangle> triangles{};
    };
    /// The route from one place outdoors to safety.
    struct Leaving {
        Place from{};
        /// The nearest zone, and the route to its middle. They are kNone and null if no safe zone can be reached.
        Index zone = kNone;
        std::shared_ptr<const Route> route{};
    };

    Outdoors(const OutdoorsInput& input, Problems& problems);
    /// Copies the cells and zones of `bare`, and adds obstructions that nobody can cross.
    Outdoors(const Outdoors& bare, std::span<const Footprint> obstructions);

    /// Returns the ground, in the form of a building so that the same navigation code serves it.
    const Building& ground() const { return ground_; }
    const NavigationGraph& navigation() const { return *navigation_; }
    const std::vector<Zone>& zones() const { return zones_; }
    /// Returns the route that starts kApronM outside an exit. Its start has no cell if even the unobstructed ground
    /// leads to no safe zone.
    const Leaving& from(Index exit) const { return by_portal_[exit]; }

    /// Finds the route from a place on the ground to the nearest safe zone.
    Leaving wayFrom(const Place& place) const;
    /// Returns whether a footprint overlaps the ground.
    bool liesUnder(const Footprint& footprint) const;
    /// Returns the zone that contains a place, or kNone.
    Index zoneAt(const Place& place) const;

private:
    void addStorey(const OutdoorsInput& input, Index storey, const std::vector<Footprint>& zones, Problems& problems);
    void addZone(Index scene_index, const Footprint& footprint, const Subject& subject, Problems& problems);
    /// Returns an unobstructed place in a zone or, failing that, its middle, which nobody can then reach.
    Place clearMiddleOf(Index zone) const;
    void approachZones();
    void joinExits(const Building& building, Problems& problems);

    Building ground_;
    std::unique_ptr<const NavigationGraph> navigation_;
    std::vector<Zone> zones_;
    /// These two are indexed by zone.
    std::vector<Place> middles_;
    std::vector<std::shared_ptr<const Approach>> approaches_;
    std::vector<Leaving> by_portal_;
};

/// Builds the outdoor ground, for BakeCache.
inline Outdoors bake(const OutdoorsInput& input, Problems& problems) {
    return {input, problems};
}

}  // namespace earshot
