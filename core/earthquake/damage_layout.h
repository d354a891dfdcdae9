#pragma once

#include "core/building/obstructions.h"

namespace earshot {

struct PlacedRailing {
    Index storey = kNone;
    Segment line{};
};

/// A scene's debris, railings and triggers in its building, each in the scene's order.
struct Props {
    std::vector<Footprint> debris{};
    std::vector<PlacedRailing> railings{};
    std::vector<Footprint> triggers{};
    /// Only those that a trigger names have an outline.
    std::vector<Footprint> obstacles{};
};

Props placeProps(const Scene& scene, const Building& building, Problems& problems);

/// Where someone comes down who climbs a railing.
struct Landing {
    /// It has no cell where they fall outside the building.
    Place place{};
    double z_m = 0;
    double drop_m = 0;

    bool isFall() const { return drop_m > 1; }
};

/// `from` is the side that they climb it from. Nothing if there is neither a floor nor a drop beyond it.
std::optional<Landing> landingBeyond(const Building& building, const PlacedRailing& railing, Vec2 from);

}  // namespace earshot
