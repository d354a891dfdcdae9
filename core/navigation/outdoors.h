#pragma once

#include "core/building/heaps.h"
#include "core/navigation/routes.h"

namespace earshot {

/// The ground round a building, as cells of its own with no portals, and the way from each exit to safety.
class Outdoors {
public:
    /// People go this far straight on from their exit before they turn.
    static constexpr double kApronM = 0.8;

    struct Zone {
        /// Its position among the scene's safe zones.
        Index authored = kNone;
        Footprint footprint{};
        /// Its part where a body fits.
        std::vector<Triangle> triangles{};
    };
    struct Leaving {
        /// At the end of the apron. It has no cell if no safe zone can be reached.
        Place from{};
        Index zone = kNone;
        std::shared_ptr<const Route> route{};
    };

    Outdoors(const Scene& scene, const Building& building);

    const Building& ground() const { return ground_; }
    const Ways& ways() const { return *ways_; }
    const std::vector<Zone>& zones() const { return zones_; }
    const Leaving& from(Index exit) const { return by_portal_[exit]; }
    const Problems& problems() const { return problems_; }

    /// kNone outside them all.
    Index zoneAt(const Place& place) const;

private:
    void addStorey(const Scene& scene, const Building& building, Index storey, const std::vector<Footprint>& zones);
    void addZone(Index authored, const Footprint& footprint, const Subject& subject);
    void joinExits(const Building& building);

    Building ground_;
    std::unique_ptr<const Ways> ways_;
    std::vector<Zone> zones_;
    /// By zone.
    std::vector<Place> middles_;
    std::vector<Leaving> by_portal_;
    Problems problems_;
};

}  // namespace earshot
