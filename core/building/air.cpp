#include "core/building/air.h"

#include <algorithm>

#include "core/project/objects/storey.h"

namespace earshot {
namespace {

bool shareHeight(Range a, Range b) {
    return a.least < b.most - kWallInsetM && b.least < a.most - kWallInsetM;
}

/// Where a tall room rises through a void into a room above, the upper room holds the air from its floor up.
void lowerCeilingsUnderRooms(std::vector<AirSpace>& spaces) {
    for (AirSpace& lower : spaces) {
        for (const AirSpace& upper : spaces) {
            if (upper.z_m.least > lower.z_m.least + kRoomHeightRangeM.least && shareHeight(lower.z_m, upper.z_m) &&
                lower.bounds.overlaps(upper.bounds) && Shape(lower.air).within(Shape(upper.air)).area() > 1e-6) {
                lower.z_m.most = upper.z_m.least;
            }
        }
    }
}

void addStairSpaces(std::vector<AirSpace>& spaces, const Building& building, Index stair, Index storey,
                    const Shape& footprint) {
    const BuiltStorey& level = building.storeys[storey];
    const Range z_m{level.elevation_m, level.elevation_m + level.height_m};
    Box around;
    for (const Segment& edge : edgesOf(footprint.polygons())) {
        around.add(edge.from);
    }
    Shape outside = footprint;
    for (const AirSpace& space : spaces) {
        if (shareHeight(space.z_m, z_m) && space.bounds.overlaps(around)) {
            outside = outside.minus(Shape(space.air).offset(kWallInsetM));
        }
    }
    for (const Polygon& piece : outside.offset(-kStairSlackM).offset(kStairSlackM - kWallInsetM).polygons()) {
        spaces.push_back(
            {.stair = stair, .storey = storey, .air = {piece}, .bounds = boundsOf(piece.outline), .z_m = z_m});
    }
}

}  // namespace

Shape footprintOfStair(const Building& building, const BuiltStair& stair) {
    std::vector<Ring> pieces(stair.cells.size());
    std::ranges::transform(stair.cells, pieces.begin(),
                           [&building](Index cell) { return building.cells[cell].floor.outline; });
    return Shape::unionOf(pieces);
}

std::vector<Index> storeysOfStair(const Building& building, const BuiltStair& stair) {
    std::vector<Index> storeys;
    for (Index s = 0; s < building.storeys.size(); ++s) {
        const double elevation_m = building.storeys[s].elevation_m;
        if (s == stair.bottom || s == stair.top ||
            (elevation_m > building.storeys[stair.bottom].elevation_m &&
             elevation_m < building.storeys[stair.top].elevation_m)) {
            storeys.push_back(s);
        }
    }
    return storeys;
}

std::vector<AirSpace> airSpacesOf(const Building& building) {
    std::vector<AirSpace> spaces;
    spaces.reserve(building.rooms.size());
    for (const BuiltRoom& room : building.rooms) {
        spaces.push_back({.room = spaces.size(),
                          .storey = room.storey,
                          .air = room.air,
                          .bounds = room.bounds,
                          .z_m = {building.storeys[room.storey].elevation_m, room.ceiling_z_m}});
    }
    lowerCeilingsUnderRooms(spaces);
    for (Index stair = 0; stair < building.stairs.size(); ++stair) {
        const Shape footprint = footprintOfStair(building, building.stairs[stair]);
        for (const Index storey : storeysOfStair(building, building.stairs[stair])) {
            addStairSpaces(spaces, building, stair, storey, footprint);
        }
    }
    return spaces;
}

}  // namespace earshot
