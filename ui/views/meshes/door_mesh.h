#pragma once

#include "core/project/objects/storey.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Makes the door leaves, and an arrow on the ground outside each exit, for the storeys that are shown. `states` is
/// indexed by portal.
Mesh doorMesh(const Building& building, std::span<const DoorState> states, const StoreyLayout& layout,
              bool full_height);

}  // namespace earshot
