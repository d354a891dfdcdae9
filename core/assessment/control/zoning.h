#pragma once

#include "core/simulation/world.h"

// Zones and cause-and-effect matrices to start from.

namespace earshot {

/// Returns new zones for the rooms that are in none: one for each stair enclosure, and as few on each storey as the
/// rules and its compartments allow. Throws InputError if the scene names no known rule set.
std::vector<AlarmZone> suggestZones(const World& world);

/// A way of evacuating a building.
enum class EvacuationStrategy : std::uint8_t {
    /// Any device evacuates everyone.
    Simultaneous,
    /// The zone of the fire evacuates, and the rest are alerted. They evacuate after a delay, or at a second device.
    TwoStage,
    /// The storey of the fire and that above it evacuate, and the rest are alerted. Then two more storeys do after each
    /// delay: those above from the lowest, and then those below from the highest. A basement goes with the first.
    Phased,
    /// The zone of the fire evacuates, and the rest stay on alert until a device of their own operates.
    Horizontal
};

template <>
struct Names<EvacuationStrategy> {
    static constexpr std::array<std::string_view, 4> kNames{"simultaneous", "two-stage", "phased", "horizontal"};
};

/// An assumption: a usual time for staff to investigate, and for two storeys to clear.
inline constexpr double kDefaultStageDelayS = 180;

/// Returns the ids of the doors that stand open, and would shut themselves if they were released.
std::vector<std::string> heldOpenDoors(const Scene& scene);

/// Returns the matrix of a strategy for a scene's zones. Its first row releases every held-open door that can shut.
std::vector<CauseAndEffect> matrixFor(const Scene& scene, EvacuationStrategy strategy, double delay_s);

}  // namespace earshot
