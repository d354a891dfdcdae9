#pragma once

#include "core/simulation/world.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

inline constexpr double kConeRadiusM = 0.9;

struct Markers {
    Mesh solid;
    Mesh translucent;
};

/// Each alarm at its true height, over a ring on its floor. Its cone opens the way that it points, or downward if it
/// is not aimed. The selected one has a handle to aim it by.
Markers alarmMarkers(const World& world, const StoreyLayout& layout, Index selected_alarm);

/// Each alarm at about its true size, for a view from within.
void addAlarmBodies(Mesh& mesh, const World& world);

/// Where that handle is, in the building.
Vec3 aimHandleOf(const World& world, const Sounder& sounder);

}  // namespace earshot
