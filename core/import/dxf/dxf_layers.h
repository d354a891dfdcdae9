#pragma once

#include "core/formats/dxf_file.h"
#include "core/import/job.h"

namespace earshot {

/// What the visible parts of a drawing stand for, from their layers and the blocks that they are in.
struct DxfRoles {
    std::vector<LayerRole> strokes{};
    /// By stroke: whether it may be part of a door, and its layer or its block is named as one for people.
    std::vector<bool> is_of_entrance{};
    /// By curve: whether it may be a door's swing.
    std::vector<bool> may_be_swing{};
    /// By layer: neither its name nor the user says what it is, and it is not taken for walls.
    std::vector<bool> is_unknown_layer{};
    /// By insert.
    std::vector<bool> is_hidden_insert{};
};

/// Takes out of a drawing what is hidden, except on the layers that the user has given a role, and reads the rest. It
/// settles the unit as well, since each guess leans on the other, and lists the layers and blocks in the report.
DxfRoles readDxfRoles(Drawing& drawing, ImportJob& job);

/// Whether the user or the drawing has turned a layer off.
bool isTurnedOff(const Drawing& drawing, Index layer, const ImportOptions& options);

/// The parts of a drawing that stand well apart and are each large enough to be a storey, from left to right.
std::vector<Box> separatePlans(const std::vector<Segment>& walls_m);

}  // namespace earshot
