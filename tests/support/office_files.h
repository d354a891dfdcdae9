#pragma once

#include "core/import/import.h"
#include "tests/support/scenes.h"

namespace earshot::test {

/// One building, which can be written in every format that is imported. Offices of 4 × 5 m lie north of a corridor 3 m
/// wide, behind doors of 0.9 m. Walls are 0.2 m thick, storeys are 3 m apart, and the ground floor has an exit of 1.2 m
/// at the west end. A stair 1 m wide rises along the corridor's south wall, from x = 3 to 7.2.
struct Office {
    int offices = 4;
    int storeys = 1;
    Placing placing{};
    double metres_per_unit = 1;

    double lengthM() const { return 4.2 * offices - 0.2; }
};

struct DxfHabits {
    enum class Doors : std::uint8_t { Arcs, Blocks, Gaps };
    Doors doors = Doors::Arcs;
    /// In single lines that stop short of each other, and else in double lines.
    bool is_single = false;
    std::string wall_layer = "A-WALL";
    std::string door_layer = "A-DOOR";
    /// The header's $INSUNITS.
    int unit_code = 0;
};

/// Its storeys stand side by side, 10 m apart in Y. Each office has a desk, and an insert of the block "BELL".
std::string officeDxf(const Office& office, const DxfHabits& habits = {});
/// A mirrored placing is not applied. `more` are further entities, which may use #1 as the building's placement.
std::string officeIfc(const Office& office, bool has_spaces = true, const std::string& more = {});
/// Further entities for an office in metres. They make a screen wall along y = 1.4 to 1.6 from x = 9 to 13, with an
/// opening and a window in it from x = 10 to 12 and 0.5 to 2 m up, and a slab that stands 0.15 m above the floor.
std::string glazedScreenIfc();
std::string officeObj(const Office& office, UpAxis up = UpAxis::Z);
/// Only its placing's shift and mirror are applied.
std::string officeFds(const Office& office);
std::string officeWkt(const Office& office);

/// A whole DXF file of some blocks and entities, each given as its groups with spaces between: "0 LINE 10 0 20 0".
std::string dxfOf(std::string_view blocks, std::string_view entities, int unit_code = 0);
/// A whole IFC file about some entities.
std::string ifcOf(const std::string& entities);

ImportResult importText(const std::string& name, const std::string& text, const ImportOptions& options = {},
                        const Scene* earlier = nullptr);
/// A line a note.
std::string notesText(const std::vector<ImportNote>& notes);
/// Less its holes.
double floorAreaM2(const Room& room);
/// With one person in each room that is large enough for one, who sets off at once.
Scene withSomeoneInEachRoom(Scene scene);

}  // namespace earshot::test
