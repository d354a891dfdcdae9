#pragma once

#include "core/fire/fds/fds_input.h"

namespace earshot {

/// Returns what occupies each cell of one horizontal layer of a mesh, row by row. Layer 0 lies between the two lowest
/// grid lines. The obstructions are those that the Smokeview file lists for the mesh, or else those of the input file.
std::vector<FdsCell> fdsCellsOfLayer(const SmvIndex& index, const FdsInput& input, Index mesh, Index layer);

}  // namespace earshot
