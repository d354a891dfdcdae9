#pragma once

#include "core/simulation/world.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// The radius on the floor of the cone below an alarm that has no direction.
inline constexpr double kConeRadiusM = 0.9;

/// Makes each alarm, on its wall or ceiling. A sounder's cone opens in the direction that the alarm faces, or down to a
/// ring on the floor if it has none. Each cone has an opaque outline, which alone shows over a map. The selected alarm
/// has a handle for aiming it. In plan the devices are left out, since their symbols are drawn over the view.
Markers alarmMarkers(const World& world, const StoreyLayout& layout, Index selected_alarm, bool is_plan = false);

/// Adds each alarm at its true size, for a view from inside the building.
void addAlarmBodies(Mesh& mesh, const World& world, const StoreyLayout& layout);

/// Returns the position of a sounder's aiming handle in building coordinates.
Vec3 aimHandleOf(const World& world, const Sounder& sounder);

}  // namespace earshot
