#pragma once

#include "core/simulation/world.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// The radius on the floor of the cone below an alarm that has no direction.
inline constexpr double kConeRadiusM = 0.9;

/// The opaque and translucent meshes of the markers in the 3D view.
struct Markers {
    Mesh solid;
    Mesh translucent;
};

/// Makes a marker for each alarm at its true height. Its cone opens in the direction that the alarm faces, or down to a
/// ring on the floor if it has none. The selected alarm has a handle for aiming it.
Markers alarmMarkers(const World& world, const StoreyLayout& layout, Index selected_alarm);

/// Adds each alarm at about its true size, for a view from inside the building.
void addAlarmBodies(Mesh& mesh, const World& world);

/// Returns the position of a sounder's aiming handle in building coordinates.
Vec3 aimHandleOf(const World& world, const Sounder& sounder);

}  // namespace earshot
