#include "core/assessment/inventory.h"

#include <algorithm>
#include <cmath>

#include "core/geometry/shape.h"

namespace earshot {

namespace {

/// Returns the area within a room's outline, less any hole that holds other rooms. A corridor around a core has the
/// core as a hole, and that floor must not be counted twice.
double outlineAreaM2(const Building& building, const BuiltRoom& room) {
    double area_m2 = std::abs(signedArea(room.outline));
    for (const Polygon& piece : room.air) {
        for (const Ring& hole : piece.holes) {
            const bool holds_a_room =
                std::ranges::any_of(building.storeys[room.storey].rooms, [&, box = boundsOf(hole)](Index r) {
                    const Vec2 corner = building.rooms[r].air.front().outline.front();
                    return &building.rooms[r] != &room && box.holds(corner) &&
                           contains(Polygon{.outline = hole}, corner);
                });
            area_m2 -= holds_a_room ? Shape(hole).offset(-kWallInsetM).area() : 0;
        }
    }
    return area_m2;
}

}  // namespace

Inventory inventoryOf(const World& world) {
    const Scene& scene = world.scene;
    Inventory inventory{.storeys = scene.storeys.size(), .stairs = scene.stairs.size(), .alarms = scene.alarms.size()};
    for (const Storey& storey : scene.storeys) {
        inventory.rooms += storey.rooms.size();
        inventory.doors += storey.doors.size();
        inventory.exits += static_cast<Index>(std::ranges::count_if(storey.doors, &Door::exit));
    }
    for (const Group& group : scene.groups) {
        inventory.people += group.size();
    }
    for (const BuiltRoom& room : world.building().rooms) {
        inventory.area_m2 += outlineAreaM2(world.building(), room);
    }
    for (const Index room : world.rooms_without_route) {
        inventory.rooms_without_route.push_back(world.building().rooms[room].id);
    }
    return inventory;
}

}  // namespace earshot
