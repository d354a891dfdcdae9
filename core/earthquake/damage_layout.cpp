#include "core/earthquake/damage_layout.h"

#include <fmt/core.h>

#include "core/building/walk.h"

namespace earshot {
namespace {

/// Locates the obstacle that a trigger names. Faults of the obstacle itself are reported when the building is compiled,
/// so they are dropped here.
void placeTouchedObstacle(const DamageInput& input, Index trigger, DamageLayout& layout, Problems& problems) {
    const Trigger& source = input.triggers[trigger];
    const Index obstacle = source.touching.empty() ? kNone : indexOf(input.obstacles, source.touching);
    if (obstacle == kNone) {
        return;
    }
    Problems reported_elsewhere;
    const Footprint& touched = layout.obstacles[obstacle] =
        footprintIn(input.obstacles[obstacle], *input.building, reported_elsewhere);
    const Footprint& zone = layout.triggers[trigger];
    const bool is_moved_first = std::ranges::any_of(input.triggers, [&source](const Trigger& other) {
        return &other != &source && other.moves_by && other.touching == source.touching;
    });
    if (touched.isValid() && zone.isValid() && !is_moved_first &&
        (zone.storey != touched.storey || !zone.bounds.overlaps(touched.bounds.grown(kBodyRadiusM)))) {
        problems.warn(subjectOf(source), fmt::format("Nobody in its outline can touch '{}'.", source.touching));
    }
}

}  // namespace

DamageLayout bake(const DamageInput& input, Problems& problems) {
    const Building& building = *input.building;
    DamageLayout layout{.obstacles = std::vector<Footprint>(input.obstacles.size())};
    for (const Debris& debris : input.debris) {
        const Footprint& footprint = layout.debris.emplace_back(footprintIn(debris, building, problems));
        if (footprint.isValid() && cellsUnder(building, footprint).empty()) {
            problems.warn(subjectOf(debris), "It falls on no floor, so it hurts and stops nobody.");
        }
    }
    for (const Railing& railing : input.railings) {
        layout.railings.push_back({findStorey(building.storeys, railing.storey),
                                   Segment{railing.from, railing.to}.shifted(-building.origin)});
    }
    for (Index i = 0; i < input.triggers.size(); ++i) {
        layout.triggers.push_back(footprintIn(input.triggers[i], building, problems));
        placeTouchedObstacle(input, i, layout, problems);
    }
    return layout;
}

std::optional<JumpLanding> landingBeyond(const Building& building, const PlacedRailing& railing, Vec2 from) {
    constexpr double kJumpDistanceM = 0.7;
    const Vec2 at = nearestOn(railing.line, from) +
                    railing.line.leftNormal() * (railing.line.side(from) > 0 ? -kJumpDistanceM : kJumpDistanceM);
    const double top_z_m = building.storeys[railing.storey].elevation_m;
    std::optional<JumpLanding> highest;
    for (Index storey = 0; storey < building.storeys.size(); ++storey) {
        const std::optional<Place> floor =
            building.storeys[storey].elevation_m <= top_z_m ? locate(building, storey, at) : std::nullopt;
        if (const std::optional<Place> place = floor ? movedClearOfWalls(building, *floor) : std::nullopt) {
            if (const double z_m = floorHeight(building.cells[place->cell], place->at);
                !highest || z_m > highest->z_m) {
                highest = {*place, z_m, top_z_m - z_m};
            }
        }
    }
    // The ground is taken to be at the level of the lowest exit.
    double ground_z_m = top_z_m;
    for (const Portal& portal : building.portals) {
        ground_z_m = portal.kind == PortalKind::Exit ? std::min(ground_z_m, portal.floor_z_m) : ground_z_m;
    }
    const JumpLanding outside{{kNone, at}, ground_z_m, top_z_m - ground_z_m};
    return highest || !outside.isFall() ? highest : outside;
}

}  // namespace earshot
