#pragma once

#include "core/building/building.h"
#include "ui/views/meshes/mesh.h"

namespace earshot {

inline constexpr double kCutHeightM = 1.1;
inline constexpr double kOuterWallM = 0.22;
inline constexpr double kSlabM = 0.22;

struct StoreyMeshes {
    /// The slab and the walls.
    Mesh structure;
    /// What the map is drawn on.
    Mesh floor;
    /// The stairs that rise from this storey.
    Mesh stairs;
};

/// The undersides of the slabs and roofs, which are seen only from within.
void addCeilings(Mesh& mesh, const Building& building);

/// A line at the foot of each wall, and a frame round each door. Without them, one white wall looks like another.
void addTrim(Mesh& mesh, const Building& building);

/// Unless `full_height`, walls are cut off low, so that the floor behind them shows.
std::vector<StoreyMeshes> meshesOf(const Building& building, bool full_height);

}  // namespace earshot
