#pragma once

#include "core/fire/fds/fds_input.h"

namespace earshot {

/// What fills each cell of one layer of a mesh, row by row. Layers count from 0, which lies between the two lowest
/// lines of the grid. The obstructions are those that the Smokeview file lists for the mesh, or failing that the input
/// file's.
std::vector<FdsCell> fdsCellsOfLayer(const SmvIndex& index, const FdsInput& input, Index mesh, Index layer);

}  // namespace earshot
