#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Counts of what a scene contains.
struct Inventory {
    Index storeys = 0;
    Index rooms = 0;
    /// The number of doors, including exits.
    Index doors = 0;
    Index stairs = 0;
    Index exits = 0;
    Index alarms = 0;
    Index people = 0;
    /// The total area within the rooms' outlines.
    double area_m2 = 0;
    std::vector<std::string> rooms_without_route{};
};

/// Counts the contents of a world's scene, and lists the rooms that have no route to an exit.
Inventory inventoryOf(const World& world);

}  // namespace earshot
