#pragma once

#include "core/formats/dxf_file.h"
#include "core/import/job.h"

namespace earshot {

/// What the visible parts of a drawing represent, as inferred from their layers and blocks.
struct DxfRoles {
    /// The role of each stroke.
    std::vector<LayerRole> strokes{};
    /// For each stroke, whether it may be part of a door and its layer or block is named as a pedestrian door.
    std::vector<bool> is_of_entrance{};
    /// For each curve, whether it may be a door swing.
    std::vector<bool> may_be_swing{};
    /// For each layer, whether neither its name nor the user gives it a role, and it is not taken for walls.
    std::vector<bool> is_unknown_layer{};
    /// For each block insert, whether it is hidden.
    std::vector<bool> is_hidden_insert{};
};

/// Erases what is hidden in a drawing, except on layers to which the user gave a role, and assigns roles to the rest.
/// It also chooses the unit, since each guess depends on the other, and lists the layers and blocks in the report.
DxfRoles readDxfRoles(DxfDrawing& drawing, ImportJob& job);

/// Returns whether the user or the drawing has turned a layer off.
bool isTurnedOff(const DxfDrawing& drawing, Index layer, const ImportOptions& options);

/// Returns the bounds of the parts of a drawing that stand well apart and are each large enough to be a storey, from
/// left to right.
std::vector<Box> separatePlans(const std::vector<Segment>& walls_m);

}  // namespace earshot
