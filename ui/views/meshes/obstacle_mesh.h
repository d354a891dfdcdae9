#pragma once

#include <functional>

#include "core/geometry/solid.h"
#include "core/project/scene.h"
#include "ui/views/meshes/building_mesh.h"

namespace earshot {

/// Adds each obstacle to its storey's structure: as its model, or as a block if `model_of` gives an empty one.
void addObstacles(std::vector<StoreyMeshes>& storeys, const Scene& scene, const Building& building,
                  const std::function<const Solid&(const ModelFile&)>& model_of);

/// Adds each model that lies under a storey to that storey's structure, cut off where its walls are.
void addUnderlayModels(std::vector<StoreyMeshes>& storeys, const Scene& scene, const Building& building,
                       bool full_height, const std::function<const Solid&(const ModelFile&)>& model_of);

/// One alone, moved from the scene's coordinates by `shift`.
void addObstacle(Mesh& mesh, const Obstacle& obstacle, Vec2 shift, double floor_z_m,
                 const std::function<const Solid&(const ModelFile&)>& model_of);

}  // namespace earshot
