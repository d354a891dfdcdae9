#pragma once

#include <string>

#include "core/geometry/polygon.h"

namespace earshot {

/// One storey as a reader saw it, before any room is known.
struct WallPlan {
    struct Label {
        std::string text{};
        Vec2 at{};
        double height_m = 0;
    };

    /// Faces of walls, or walls that are one line thick. They need not quite meet.
    std::vector<Segment> lines{};
    Polygons solids{};
    /// If it is given, there is nothing beyond it. Otherwise whatever the walls do not enclose is outdoors.
    Polygons floor{};

    /// Doors that are known, each along its wall.
    std::vector<Segment> doors{};
    /// What is drawn in a gap in a wall tells what the gap is. An opening may be a door or a window.
    std::vector<Segment> door_lines{};
    std::vector<Segment> window_lines{};
    std::vector<Segment> opening_lines{};

    /// Known exits, each along its wall, and areas that people leave by.
    std::vector<Segment> exits{};
    std::vector<Ring> exit_areas{};
    /// Points that are known to be outdoors.
    Ring outdoors{};
    std::vector<Label> labels{};

    /// Its doorways have no doors in them.
    bool is_open = false;
    /// Its doors to the outside lead to the ground.
    bool is_at_ground = true;
};

}  // namespace earshot
