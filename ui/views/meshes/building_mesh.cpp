#include "ui/views/meshes/building_mesh.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// Rooms that touch are drawn with a wall of twice this between them.
constexpr double kLiningM = 0.04;

constexpr QRgb kWallSide = 0xFFFBFBFA;
constexpr QRgb kWallTop = 0xFF3C4757;
constexpr QRgb kSlabColour = 0xFFB4BDC9;
constexpr QRgb kFloorColour = 0xFFE4E7EB;
constexpr QRgb kTreadColour = 0xFFD5DAE1;
constexpr QRgb kOtherTreadColour = 0xFFC2C9D3;
constexpr QRgb kRiserColour = 0xFF9AA5B4;

bool isDoorOf(const Portal& portal, Index storey) {
    return portal.storey == storey && portal.isInWall();
}

/// The piece of wall that an opening takes out.
Ring doorway(const Portal& portal) {
    const double outward_m = portal.kind == PortalKind::Exit ? kOuterWallM + 2 * kLiningM : portal.right_depth_m;
    return strip(portal.line, -outward_m - 2 * kLiningM, portal.left_depth_m + 2 * kLiningM);
}

void addFlight(Mesh& mesh, const Flight& flight) {
    constexpr double kRiserM = 0.18;
    const int steps =
        std::clamp(static_cast<int>(std::lround(std::abs(flight.head_z_m - flight.foot_z_m) / kRiserM)), 1, 200);
    const Segment left{flight.foot.from, flight.head.from};
    const Segment right{flight.foot.to, flight.head.to};
    for (int i = 0; i < steps; ++i) {
        const double from = static_cast<double>(i) / steps;
        const double to = static_cast<double>(i + 1) / steps;
        const double z_m = std::lerp(flight.foot_z_m, flight.head_z_m, (from + to) / 2);
        mesh.addPrism({right.at(from), right.at(to), left.at(to), left.at(from)}, {z_m - 1.6 * kRiserM, z_m},
                      kRiserColour, i % 2 == 0 ? kTreadColour : kOtherTreadColour);
    }
}

void addLintels(Mesh& mesh, const Building& building, Index storey, const Shape& solid, double top_z_m) {
    for (const Portal& portal : building.portals) {
        if (!isDoorOf(portal, storey) || portal.kind == PortalKind::Stair) {
            continue;
        }
        if (portal.floor_z_m + portal.height_m < top_z_m) {
            mesh.addExtrusion(Shape(doorway(portal)).within(solid), {portal.floor_z_m + portal.height_m, top_z_m},
                              kWallSide, kWallTop);
        }
    }
}

StoreyMeshes storeyMeshes(const Building& building, Index s, bool full_height) {
    const BuiltStorey& storey = building.storeys[s];
    std::vector<Shape> interiors;
    interiors.reserve(storey.rooms.size());
    for (const Index room : storey.rooms) {
        interiors.push_back(Shape(building.rooms[room].air).offset(-kLiningM));
    }
    std::vector<Ring> doorways;
    for (const Portal& portal : building.portals) {
        if (isDoorOf(portal, s)) {
            doorways.push_back(doorway(portal));
        }
    }
    StoreyMeshes meshes;
    for (const Cell& cell : building.cells) {
        if (cell.storey == s && cell.flight) {
            addFlight(meshes.stairs, *cell.flight);
        }
    }

    const Shape plate = Shape(storey.envelope).offset(kOuterWallM);
    const Shape solid = plate.minus(Shape::unionOf(interiors));
    const Shape slab = plate.minus(Shape(storey.floor_openings));
    const double floor_z_m = storey.elevation_m;
    const double top_z_m =
        floor_z_m + (full_height ? std::max(storey.height_m, storey.top_z_m - floor_z_m - kSlabM) : kCutHeightM);
    meshes.structure.addSides(edgesOf(slab.polygons()), {floor_z_m - kSlabM, floor_z_m}, kSlabColour);
    meshes.structure.addExtrusion(solid.minus(Shape::unionOf(doorways)), {floor_z_m, top_z_m}, kWallSide, kWallTop);
    addLintels(meshes.structure, building, s, solid, top_z_m);
    for (const Index room : storey.rooms) {
        for (const Vec2 bed : building.rooms[room].beds) {
            meshes.structure.addLathe(bed,
                                      std::to_array<Mesh::ProfilePoint>({{0.34, floor_z_m, kSlabColour},
                                                                         {0.36, floor_z_m + 0.12, kWallTop},
                                                                         {0.3, floor_z_m + 0.16, kWallTop},
                                                                         {0, floor_z_m + 0.2, kWallSide}}),
                                      12);
        }
    }
    meshes.floor.addFlat(slab.triangles(), floor_z_m, kFloorColour);
    return meshes;
}

}  // namespace

std::vector<StoreyMeshes> meshesOf(const Building& building, bool full_height) {
    std::vector<StoreyMeshes> meshes(building.storeys.size());
    for (Index s = 0; s < meshes.size(); ++s) {
        meshes[s] = storeyMeshes(building, s, full_height);
    }
    return meshes;
}

void addCeilings(Mesh& mesh, const Building& building) {
    for (const HorizontalBarrier& deck : building.horizontal_barriers) {
        for (const auto& [a, b, c] : Shape(deck.area).triangles()) {
            const double z_m = deck.z_m - kSlabM - kWallInsetM;
            mesh.addTriangle(raised(c, z_m), raised(b, z_m), raised(a, z_m), 0xFFFFFFFF);
        }
    }
}

void addTrim(Mesh& mesh, const Building& building) {
    constexpr double kFrameM = 0.06;
    for (const Cell& cell : building.cells) {
        for (const Segment& wall : cell.flight ? std::span<const Segment>() : std::span(cell.walls.segments())) {
            mesh.addRibbon(raised(wall.from, cell.floor_z_m + 0.01), raised(wall.to, cell.floor_z_m + 0.01),
                           4 * kLiningM, kRiserColour);
        }
    }
    for (const Portal& portal : building.portals) {
        if (portal.kind == PortalKind::Stair) {
            continue;
        }
        const QRgb colour = portal.kind == PortalKind::Exit ? kExitGreen : kWallTop;
        const Vec2 jamb = portal.line.direction() * kFrameM;
        const double top_z_m = portal.floor_z_m + portal.height_m;
        const auto add = [&](Segment part, Range z_m) {
            Portal piece = portal;
            piece.line = part;
            mesh.addPrism(doorway(piece), z_m, colour, colour);
        };
        add({portal.line.from - jamb, portal.line.from + jamb / 4}, {portal.floor_z_m, top_z_m});
        add({portal.line.to - jamb / 4, portal.line.to + jamb}, {portal.floor_z_m, top_z_m});
        add({portal.line.from - jamb, portal.line.to + jamb}, {top_z_m - kFrameM / 4, top_z_m + kFrameM});
    }
}

}  // namespace earshot
