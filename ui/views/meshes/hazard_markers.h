#pragma once

#include "core/simulation/world.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Where a fire, event, smoke zone, detector or call point is taken hold of.
struct HazardHandle {
    Subject subject{};
    Index storey = kNone;
    /// On its floor, as drawn.
    Vec3 foot{};
    double height_m = 0;
};

/// Those on the storeys that are shown.
std::vector<HazardHandle> hazardHandlesOf(const World& world, const StoreyLayout& layout);

/// A mark for each, the outline of each smoke zone, and a ring round the one that is selected.
void addHazardMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout, const Subject& selected);

/// The corners of a smoke zone that is being drawn, in the building's coordinates.
void addDraftOutline(Mesh& mesh, const Ring& corners, double z_m);

}  // namespace earshot
