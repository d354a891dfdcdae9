#pragma once

#include <functional>

#include "core/formats/namelist.h"
#include "core/formats/reading.h"
#include "core/geometry/polygon.h"

namespace earshot {

/// What makes an obstruction, a hole or a vent come or go during a simulation.
enum class FdsControl : std::uint8_t {
    None,
    /// A device that measures heat, as for glazing that breaks.
    Heat,
    Other
};

/// The space that an XB gives.
struct FdsBox {
    Box plan{};
    Range heights_m{};
    /// What the record's EVACUATION says.
    std::optional<bool> is_for_evacuation{};
    /// Of a mesh for evacuation: how far its middle is above the floor.
    double offset_m = 0;
    FdsControl control = FdsControl::None;
    /// Of an obstruction: whether a hole cuts it.
    bool permits_holes = true;

    bool isUpright() const { return plan.size().x == 0 || plan.size().y == 0; }
    Segment line() const { return {plan.low, plan.high}; }
};

/// What an FDS input file builds, with its multipliers applied.
struct FdsGeometry {
    std::string name{};
    std::vector<FdsBox> meshes{};
    std::vector<FdsBox> obstructions{};
    std::vector<FdsBox> holes{};
    std::vector<FdsBox> open_vents{};
    std::vector<FdsBox> exits{};
    /// The records that shape the building or its people but are not read, counted by their name.
    std::map<std::string, Index> unread{};
};

inline constexpr Index kMostFdsBoxes = 2000000;

/// Without `read_other`, a file that joins others to itself is refused. Throws FormatError.
FdsGeometry readFdsGeometry(std::string_view text, Index most_boxes = kMostFdsBoxes,
                            const FdsFileReader& read_other = {});

}  // namespace earshot
