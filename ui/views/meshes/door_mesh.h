#pragma once

#include "core/project/objects/storey.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// The leaves, and the aprons outside the exits, of the storeys that are shown. `states` is by portal.
Mesh doorMesh(const Building& building, std::span<const DoorState> states, const StoreyLayout& layout,
              bool full_height);

}  // namespace earshot
