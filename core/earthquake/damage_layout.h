#pragma once

#include <memory>

#include "core/building/obstructions.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/trigger.h"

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

/// What that layout is made from.
struct DamageInput {
    std::shared_ptr<const Building> building{};
    std::vector<Debris> debris{};
    std::vector<Railing> railings{};
    std::vector<Trigger> triggers{};
    /// All of the scene's, if it has a trigger that could touch one.
    std::vector<Obstacle> obstacles{};
    bool operator==(const DamageInput&) const = default;
};

Props bake(const DamageInput& input, Problems& problems);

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
