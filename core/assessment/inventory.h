#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// What a scene holds.
struct Inventory {
    Index storeys = 0;
    Index rooms = 0;
    /// Exits included.
    Index doors = 0;
    Index stairs = 0;
    Index exits = 0;
    Index alarms = 0;
    Index people = 0;
    /// Of the rooms' outlines.
    double area_m2 = 0;
    std::vector<std::string> rooms_without_route{};
};

Inventory inventoryOf(const World& world);

}  // namespace earshot
