#pragma once

#include <functional>

#include "core/formats/namelist.h"
#include "core/formats/reading.h"
#include "core/geometry/polygon.h"

namespace earshot {

/// What makes an obstruction, a hole or a vent appear or disappear during an FDS simulation.
enum class FdsControl : std::uint8_t {
    None,
    /// A device that measures heat, as for glazing that breaks.
    Heat,
    Other
};

/// The box that a record's XB gives, with the record's other relevant properties.
struct FdsBox {
    Box plan{};
    Range heights_m{};
    /// The value of the record's EVACUATION key, if it has one.
    std::optional<bool> is_for_evacuation{};
    /// For an evacuation mesh, the height of its middle above the floor (EVAC_Z_OFFSET).
    double offset_m = 0;
    FdsControl control = FdsControl::None;
    /// For an obstruction, whether a &HOLE can cut it.
    bool permits_holes = true;

    /// Whether it is a vertical plane, with no thickness in X or Y.
    bool isUpright() const { return plan.size().x == 0 || plan.size().y == 0; }
    /// Returns its diagonal in plan, which for a vertical plane is the plane itself.
    Segment line() const { return {plan.low, plan.high}; }
};

/// The geometry of a Fire Dynamics Simulator (FDS) input file, with its &MULT records expanded.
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

/// Reads the geometry of an FDS input file. Without `read_other`, a file that includes others with &CATF is refused.
/// Throws FormatError.
FdsGeometry readFdsGeometry(std::string_view text, Index most_boxes = kMostFdsBoxes,
                            const FdsFileReader& read_other = {});

}  // namespace earshot
