#pragma once

#include <functional>

#include "core/geometry/triangle_mesh.h"
#include "core/project/scene.h"
#include "ui/views/meshes/building_mesh.h"

namespace earshot {

/// Adds each fixed obstacle to its storey's structure: as its model, or as a block if `model_of` returns an empty one.
void addObstacles(std::vector<StoreyMeshes>& storeys, const Scene& scene, const Building& building,
                  const std::function<const TriangleMesh&(const ModelFile&)>& model_of);

/// Adds one obstacle, offset from scene coordinates by `shift`. One with an invalid outline is skipped.
void addObstacle(Mesh& mesh, const Obstacle& obstacle, Vec2 shift, double floor_z_m,
                 const std::function<const TriangleMesh&(const ModelFile&)>& model_of);

}  // namespace earshot
