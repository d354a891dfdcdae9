#pragma once

#include "core/formats/model_file.h"
#include "core/project/objects/furnishing.h"
#include "ui/views/meshes/building_mesh.h"

namespace earshot {

/// Adds the slice of the architect's model that an underlay puts on a storey, cut off at the height of the walls. Its
/// floors and ceilings are left out, since they would hide the floor map.
void addUnderlayModel(StoreyMeshes& meshes, const ModelParts& model, const Underlay& underlay, const Building& building,
                      Index storey, bool full_height);

}  // namespace earshot
