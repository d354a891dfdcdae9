#include "core/building/sight_graph.h"

#include <algorithm>

namespace earshot {
namespace {

bool isConvex(const Polygons& air) {
    if (air.size() != 1 || !air[0].holes.empty()) {
        return false;
    }
    const std::vector<Segment> edges = edgesOf(air[0].outline);
    for (Index i = 0; i < edges.size(); ++i) {
        if (edges[i].side(edges[(i + 1) % edges.size()].to) < -1e-9) {
            return false;
        }
    }
    return true;
}

/// Joins all the areas that reach into a box. Joining too many costs only time, since a ray decides what is seen.
void joinAreasAtOpening(SightGraph& graph, const Box& box, Range z_m) {
    std::vector<Index> members;
    for (Index area = 0; area + 1 < graph.size(); ++area) {
        if (graph[area].bounds.overlaps(box) && graph[area].z_m.least <= z_m.most &&
            graph[area].z_m.most >= z_m.least) {
            members.push_back(area);
        }
    }
    for (const Index area : members) {
        std::ranges::copy_if(members, std::back_inserter(graph[area].open_neighbours),
                             [area](Index other) { return other != area; });
    }
}

SightArea areaOfStair(const Building& building, const BuiltStair& stair) {
    SightArea area{.z_m = {building.storeys[stair.bottom].elevation_m, building.storeys[stair.top].top_z_m}};
    for (const Index cell : stair.cells) {
        area.bounds.add(building.cells[cell].bounds.low);
        area.bounds.add(building.cells[cell].bounds.high);
    }
    return area;
}

}  // namespace

SightGraph sightGraphOf(const Building& building) {
    SightGraph graph;
    for (const BuiltRoom& room : building.rooms) {
        const BuiltStorey& storey = building.storeys[room.storey];
        graph.push_back({.bounds = room.bounds,
                         .z_m = {storey.elevation_m, std::max(storey.top_z_m, room.ceiling_z_m)},
                         .is_convex = isConvex(room.air)});
    }
    for (const BuiltStair& stair : building.stairs) {
        graph.push_back(areaOfStair(building, stair));
    }
    graph.emplace_back();
    for (Index p = 0; p < building.portals.size(); ++p) {
        const Portal& portal = building.portals[p];
        if (portal.kind == PortalKind::Stair && portal.isInWall()) {
            const Index left = areaOfCell(building, portal.left);
            const Index right = areaOfCell(building, portal.right);
            graph[left].open_neighbours.push_back(right);
            graph[right].open_neighbours.push_back(left);
        } else if (portal.kind != PortalKind::Stair) {
            graph[areaOfCell(building, portal.left)].doors.push_back(p);
            graph[portal.right == kNone ? graph.size() - 1 : areaOfCell(building, portal.right)].doors.push_back(p);
        }
    }
    for (const BuiltStorey& storey : building.storeys) {
        for (const Polygon& opening : storey.floor_openings) {
            joinAreasAtOpening(graph, boundsOf(opening.outline),
                               {storey.elevation_m - kWallInsetM, storey.elevation_m + kWallInsetM});
        }
    }
    for (SightArea& area : graph) {
        std::ranges::sort(area.open_neighbours);
        area.open_neighbours.erase(std::ranges::unique(area.open_neighbours).begin(), area.open_neighbours.end());
    }
    return graph;
}

}  // namespace earshot
