#include <algorithm>
#include <cmath>
#include <map>

#include "core/building/draft.h"

namespace earshot {
namespace {

/// Growing the rooms by half a wall and shrinking them back fills every gap no wider than a wall.
Shape envelopeOf(const Building& building, const BuiltStorey& storey) {
    std::vector<Ring> outlines(storey.rooms.size());
    std::ranges::transform(storey.rooms, outlines.begin(),
                           [&building](Index room) { return building.rooms[room].outline; });
    const Shape rooms = Shape::unionOf(outlines);
    const double half_wall_m = storey.thickest_wall_m / 2 + kWallInsetM / 10;
    return rooms.offset(half_wall_m).offset(-half_wall_m).plus(rooms);
}

void addFaces(Building& building, Index storey_index) {
    BuiltStorey& storey = building.storeys[storey_index];
    std::vector<Segment> lines;
    for (const Index r : storey.rooms) {
        for (const Segment& edge : edgesOf(building.rooms[r].air)) {
            lines.push_back(edge);
            storey.faces.push_back({.top_z_m = std::max(storey.top_z_m, building.rooms[r].ceiling_z_m), .room = r});
            storey.faces_top_z_m = std::max(storey.faces_top_z_m, storey.faces.back().top_z_m);
        }
    }
    for (Index p = 0; p < building.portals.size(); ++p) {
        if (const Portal& portal = building.portals[p]; portal.storey == storey_index && portal.isInWall()) {
            lines.push_back(portal.line);
            const Index left = building.cells[portal.left].room;
            const Index right = portal.right == kNone ? kNone : building.cells[portal.right].room;
            const bool is_onto_stair = left == kNone || (right == kNone && portal.right != kNone);
            storey.faces.push_back({true, portal.floor_z_m + portal.height_m, is_onto_stair ? kNone : left,
                                    is_onto_stair ? kNone : right, portal.has_leaf ? p : kNone});
        }
    }
    storey.face_lines = SegmentIndex(std::move(lines));
}

/// A roof covers each room that has no storey standing on it.
void addRoofs(BuildingDraft& draft, Index storey_index) {
    Building& building = draft.building;
    const BuiltStorey& storey = building.storeys[storey_index];
    std::map<double, std::vector<Ring>> outlines_by_top;
    for (const Index r : storey.rooms) {
        outlines_by_top[std::max(storey.top_z_m, building.rooms[r].ceiling_z_m)].push_back(building.rooms[r].outline);
    }
    for (const auto& [top_z_m, outlines] : outlines_by_top) {
        Shape roof = Shape::unionOf(outlines);
        for (const BuiltStorey& other : building.storeys) {
            if (other.elevation_m > storey.elevation_m && other.elevation_m <= top_z_m + kWallInsetM) {
                roof = roof.minus(Shape(other.envelope)).minus(Shape(other.floor_openings));
            }
        }
        building.horizontal_barriers.push_back({top_z_m, roof.polygons()});
    }
}

}  // namespace

void addBarriers(BuildingDraft& draft) {
    Building& building = draft.building;
    for (Index s = 0; s < building.storeys.size(); ++s) {
        BuiltStorey& storey = building.storeys[s];
        const Shape envelope = envelopeOf(building, storey);
        const Shape openings = Shape::unionOf(draft.floor_openings[s]);
        storey.envelope = envelope.polygons();
        storey.floor_openings = openings.polygons();
        building.horizontal_barriers.push_back({storey.elevation_m, envelope.minus(openings).polygons()});
        addFaces(building, s);
    }
    for (Index s = 0; s < building.storeys.size(); ++s) {
        addRoofs(draft, s);
    }
}

}  // namespace earshot
