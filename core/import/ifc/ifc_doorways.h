#pragma once

#include "core/import/ifc/ifc_model.h"

namespace earshot {

/// A door, or an opening in a wall that nothing fills, as an IFC file describes it.
struct IfcDoorway {
    Subject subject{};
    std::string global_id{};
    Index storey = kNone;
    /// Its overall width.
    Segment line{};
    /// The level of its threshold.
    double sill_m = 0;
    double height_m = 0;
    bool has_leaf = true;

    // Of a door.
    double clear_width_m = 0;
    /// The file gives nothing better than the allowance for a frame.
    bool has_assumed_frame = false;
    /// By its name, its type or its operation.
    bool is_for_vehicles = false;
    /// It is wider than a door for people is, and nothing shows that it is one.
    bool is_oversized = false;
    bool is_revolving = false;
    std::optional<bool> is_external{};
    /// Both it and its wall are said to be internal.
    bool is_internal = false;
    std::optional<bool> is_fire_exit{};

    // Of a bare opening.
    /// The wall that it is cut from.
    StepId wall = 0;
    /// The corners of what is cut away, seen from above.
    Ring corners{};
};

/// Reads the doors, and the bare openings that a person fits through. It notes the doors that it leaves out.
std::vector<IfcDoorway> readIfcDoorways(IfcModel& model, ImportJob& job);

}  // namespace earshot
