#pragma once

#include "core/assessment/egress/inspection.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Which translucent overlays are drawn in the 3D view.
struct OverlayOptions {
    bool smoke = true;
    bool odour = false;
    bool everyones_sight = false;
};

// The meshes below are drawn in the translucent layer.

/// Adds the field of view of each occupant, or of an even sample of a large crowd.
void addSightZones(Mesh& mesh, const RunMoment& moment, const StoreyLayout& layout);

/// Adds one occupant's field of view and smell sensors, and lines to the alarms that they hear and to the people who
/// warned them.
void addSenses(Mesh& mesh, const RunMoment& moment, const StoreyLayout& layout, Index person);

}  // namespace earshot
