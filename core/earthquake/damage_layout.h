#pragma once

#include <memory>

#include "core/building/obstructions.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/trigger.h"

namespace earshot {

/// A railing, in the building's coordinates.
struct PlacedRailing {
    Index storey = kNone;
    Segment line{};
};

/// A scene's debris, railings and triggers, located in its building. Each list is in the scene's order.
struct DamageLayout {
    std::vector<Footprint> debris{};
    std::vector<PlacedRailing> railings{};
    std::vector<Footprint> triggers{};
    /// One entry per obstacle. Only obstacles that a trigger names are given an outline.
    std::vector<Footprint> obstacles{};
};

/// The inputs from which a DamageLayout is built.
struct DamageInput {
    std::shared_ptr<const Building> building{};
    std::vector<Debris> debris{};
    std::vector<Railing> railings{};
    std::vector<Trigger> triggers{};
    /// All of the scene's obstacles, if it has a trigger that could touch one.
    std::vector<Obstacle> obstacles{};
    bool operator==(const DamageInput&) const = default;
};

/// Locates the debris, railings and triggers, and warns of debris that misses every floor and of obstacles that are out
/// of their trigger's reach.
DamageLayout bake(const DamageInput& input, Problems& problems);

/// Where an occupant lands after jumping over a railing.
struct JumpLanding {
    /// Its cell is kNone if the occupant lands outside the building.
    Place place{};
    double z_m = 0;
    double drop_m = 0;

    /// Whether the drop is high enough, at over 1 m, to count as a fall.
    bool isFall() const { return drop_m > 1; }
};

/// Finds where an occupant lands who jumps a railing from the point `from`. Returns nothing if there is neither a floor
/// nor a drop beyond the railing.
std::optional<JumpLanding> landingBeyond(const Building& building, const PlacedRailing& railing, Vec2 from);

}  // namespace earshot
