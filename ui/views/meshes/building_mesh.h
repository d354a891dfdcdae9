#pragma once

#include "core/building/building.h"
#include "ui/views/meshes/mesh.h"

namespace earshot {

/// The height at which walls are cut off in the cutaway view.
inline constexpr double kCutHeightM = 1.1;
/// The thickness with which outer walls are drawn.
inline constexpr double kOuterWallM = 0.22;
/// The thickness with which floor slabs are drawn.
inline constexpr double kSlabM = 0.22;

/// The meshes of one storey's fixed parts.
struct StoreyMeshes {
    /// The slab and the walls.
    Mesh structure;
    /// The surface on which the floor map is drawn.
    Mesh floor;
    /// The stairs that rise from this storey.
    Mesh stairs;
};

/// Adds the undersides of the slabs and roofs, which are seen only from inside the building.
void addCeilings(Mesh& mesh, const Building& building);

/// Adds a skirting line to each wall and a frame to each door, so that white walls can be told apart from inside.
void addTrim(Mesh& mesh, const Building& building);

/// Makes the meshes of every storey. Unless `full_height`, walls are cut off at kCutHeightM to show the floor.
std::vector<StoreyMeshes> meshesOf(const Building& building, bool full_height);

}  // namespace earshot
