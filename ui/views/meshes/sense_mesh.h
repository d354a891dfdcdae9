#pragma once

#include "core/assessment/egress/inspection.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// What is drawn over the building besides its people.
struct Overlays {
    bool smoke = true;
    bool odour = true;
    bool everyones_sight = false;
};

// All of this is translucent.

/// Of a large crowd, an even sample.
void addSightZones(Mesh& mesh, const Moment& moment, const StoreyLayout& layout);

/// One person's sight zone, their smell sensors, and lines to the alarms that they hear and to whoever told them.
void addSenses(Mesh& mesh, const Moment& moment, const StoreyLayout& layout, Index person);

}  // namespace earshot
