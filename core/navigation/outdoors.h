#pragma once

#include "core/building/obstructions.h"
#include "core/navigation/routes.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// What Outdoors are made from.
struct OutdoorsInput {
    std::shared_ptr<const Building> building{};
    std::vector<SafeZone> safe_zones{};
    std::vector<OutdoorGround> grounds{};
    /// Those that no trigger can move.
    std::vector<Obstacle> obstacles{};
    bool operator==(const OutdoorsInput&) const = default;
};

/// The ground round a building, as cells of its own with no portals, and the way from each exit to safety. As
/// it is baked, it has no loose obstacles.
class Outdoors {
public:
    /// People go this far straight on from their exit before they turn.
    static constexpr double kApronM = 0.8;

    struct Zone {
        /// Its position among the scene's safe zones.
        Index scene_index = kNone;
        Footprint footprint{};
        /// Its part where a body fits.
        std::vector<Triangle> triangles{};
    };
    struct Leaving {
        Place from{};
        /// The nearest, and the route to its middle. Both are missing if no safe zone can be reached.
        Index zone = kNone;
        std::shared_ptr<const Route> route{};
    };

    Outdoors(const OutdoorsInput& input, Problems& problems);
    /// The same cells and zones, with heaps that nobody can cross.
    Outdoors(const Outdoors& bare, std::span<const Footprint> heaps);

    const Building& ground() const { return ground_; }
    const Ways& ways() const { return *ways_; }
    const std::vector<Zone>& zones() const { return zones_; }
    /// From the end of the apron. That has no cell if the bare ground leads to no safe zone.
    const Leaving& from(Index exit) const { return by_portal_[exit]; }

    Leaving wayFrom(const Place& place) const;
    bool liesUnder(const Footprint& footprint) const;
    /// kNone outside them all.
    Index zoneAt(const Place& place) const;

private:
    void addStorey(const OutdoorsInput& input, Index storey, const std::vector<Footprint>& zones, Problems& problems);
    void addZone(Index scene_index, const Footprint& footprint, const Subject& subject, Problems& problems);
    /// A place in a zone that no heap covers; or its middle, which nobody can then reach.
    Place clearMiddleOf(Index zone) const;
    void approachZones();
    void joinExits(const Building& building, Problems& problems);

    Building ground_;
    std::unique_ptr<const Ways> ways_;
    std::vector<Zone> zones_;
    /// By zone.
    std::vector<Place> middles_;
    std::vector<std::shared_ptr<const Approach>> approaches_;
    std::vector<Leaving> by_portal_;
};

inline Outdoors bake(const OutdoorsInput& input, Problems& problems) {
    return {input, problems};
}

}  // namespace earshot
