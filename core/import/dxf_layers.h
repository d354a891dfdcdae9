#pragma once

#include "core/formats/dxf_file.h"
#include "core/import/job.h"

namespace earshot {

/// By stroke: what it stands for, from its layer and the blocks that it is in. It settles the unit as well, since each
/// guess leans on the other, and lists the layers and blocks in the report.
std::vector<LayerRole> readDxfRoles(const Drawing& drawing, ImportJob& job);

/// Whether the user or the drawing has turned a layer off.
bool isTurnedOff(const Drawing& drawing, Index layer, const ImportOptions& options);

/// The parts of a drawing that stand well apart and are each large enough to be a storey, from left to right.
std::vector<Box> separatePlans(const std::vector<Segment>& walls_m);

}  // namespace earshot
