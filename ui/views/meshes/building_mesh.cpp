#include "ui/views/meshes/building_mesh.h"

#include <algorithm>
#include <cmath>

#include "ui/views/beds.h"
#include "ui/views/meshes/stair_mesh.h"
#include "ui/views/meshes/window_mesh.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr QRgb kWallSide = 0xFFFBFBFA;
constexpr QRgb kSlabColour = 0xFFB4BDC9;
constexpr QRgb kFloorColour = 0xFFE4E7EB;
constexpr QRgb kSkirtingColour = 0xFF9AA5B4;

double undersideZM(const HorizontalBarrier& deck) {
    return deck.z_m - kSlabM - kWallInsetM;
}

bool isDoorOf(const Portal& portal, Index storey) {
    return portal.storey == storey && portal.isInWall();
}

/// The piece of wall that an opening takes out.
Ring doorway(const Portal& portal) {
    const double outward_m = portal.kind == PortalKind::Exit ? kOuterWallM + 2 * kLiningM : portal.right_depth_m;
    return strip(portal.line, -outward_m - 2 * kLiningM, portal.left_depth_m + 2 * kLiningM);
}

void addBed(Mesh& mesh, const Bed& bed, double floor_z_m) {
    constexpr QRgb kBedstead = 0xFFA98763;
    constexpr QRgb kLinen = 0xFFFFFFFF;
    constexpr QRgb kBlanket = 0xFFC9D2DE;
    const double top_z_m = floor_z_m + kMattressHeightM;
    mesh.addPrism(bed.outline(), {floor_z_m, top_z_m - 0.17}, kBedstead, kBedstead);
    mesh.addPrism(bed.part({-0.3, -0.25}, 0.9), {top_z_m - 0.17, top_z_m + 0.4}, kBedstead, kBedstead);
    mesh.addPrism(bed.part({-0.25, 0.4}, 0.84), {top_z_m - 0.17, top_z_m}, kLinen, 0xFFF0F2F5);
    mesh.addPrism(bed.part({0.4, 1.68}, 0.87), {top_z_m - 0.17, top_z_m + 0.02}, kBlanket, kBlanket);
    mesh.addPrism(bed.part({-0.2, 0.17}, 0.6), {top_z_m, top_z_m + 0.07}, kLinen, kLinen);
}

/// The piece of wall that a window takes out.
Ring revealOf(const WindowOpening& opening, const BuiltStorey& storey) {
    const double depth_m = std::max(kOuterWallM, storey.thickest_wall_m) + 2 * kLiningM;
    return strip(opening.line, -depth_m, depth_m);
}

/// Adds the wall over an opening, which is seen from below as well.
void addWallOver(Mesh& mesh, const Shape& opening, Range z_m) {
    mesh.addExtrusion(opening, z_m, kWallSide, kWallTop);
    mesh.addUnderside(opening.triangles(), z_m.least, kWallSide);
}

/// Puts back the wall below a window's sill and above its head.
void addWallAroundWindow(Mesh& mesh, const Shape& reveal, Range window_z_m, Range wall_z_m) {
    const bool is_cut_below_sill = wall_z_m.most <= window_z_m.least;
    mesh.addExtrusion(reveal, {wall_z_m.least, std::min(window_z_m.least, wall_z_m.most)}, kWallSide,
                      is_cut_below_sill ? kWallTop : kWallSide);
    if (window_z_m.most < wall_z_m.most) {
        addWallOver(mesh, reveal, {window_z_m.most, wall_z_m.most});
    }
}

void addLintels(Mesh& mesh, const Building& building, Index storey, const Shape& solid, double top_z_m) {
    for (const Portal& portal : building.portals) {
        if (!isDoorOf(portal, storey) || portal.kind == PortalKind::Stair) {
            continue;
        }
        if (portal.floor_z_m + portal.height_m < top_z_m) {
            addWallOver(mesh, Shape(doorway(portal)).within(solid), {portal.floor_z_m + portal.height_m, top_z_m});
        }
    }
}

/// `plate` is the outline of the storey, with its outer walls.
void addWalls(Mesh& mesh, const Building& building, Index s, const Shape& plate, bool full_height,
              std::span<const WindowOpening> windows) {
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
    const Shape solid = plate.minus(Shape::unionOf(interiors));
    const double floor_z_m = storey.elevation_m;
    const double top_z_m = floor_z_m + drawnWallHeightM(storey, full_height);
    const Shape walls = solid.minus(Shape::unionOf(doorways));
    std::vector<Ring> reveals;
    for (const WindowOpening& window : windows) {
        if (window.storey == s) {
            reveals.push_back(revealOf(window, storey));
            addWallAroundWindow(mesh, Shape(reveals.back()).within(walls), window.z_m, {floor_z_m, top_z_m});
        }
    }
    mesh.addExtrusion(reveals.empty() ? walls : walls.minus(Shape::unionOf(reveals)), {floor_z_m, top_z_m}, kWallSide,
                      kWallTop);
    addLintels(mesh, building, s, solid, top_z_m);
}

StoreyMeshes storeyMeshes(const Building& building, Index s, bool full_height, std::span<const WindowOpening> windows,
                          const OmittedParts& omitted) {
    const BuiltStorey& storey = building.storeys[s];
    StoreyMeshes meshes;
    for (const Cell& cell : building.cells) {
        if (cell.storey == s && cell.flight) {
            addFlight(meshes.stairs, *cell.flight);
        }
    }
    const Shape plate = Shape(storey.envelope).offset(kOuterWallM);
    const Shape slab = plate.minus(Shape(storey.floor_openings));
    const double floor_z_m = storey.elevation_m;
    meshes.structure.addSides(edgesOf(slab.polygons()), {floor_z_m - kSlabM, floor_z_m}, kSlabColour);
    if (!omitted.walls.contains(s)) {
        addWalls(meshes.structure, building, s, plate, full_height, windows);
    }
    for (const Index room : omitted.beds ? std::span<const Index>() : std::span(storey.rooms)) {
        for (const Vec2 pillow : building.rooms[room].beds) {
            addBed(meshes.structure, bedAt(building.rooms[room].outline, pillow), floor_z_m);
        }
    }
    meshes.floor.addFlat(slab.triangles(), floor_z_m, kFloorColour);
    return meshes;
}

}  // namespace

double drawnWallHeightM(const BuiltStorey& storey, bool full_height) {
    return full_height ? std::max(storey.height_m, storey.top_z_m - storey.elevation_m - kSlabM) : kCutHeightM;
}

std::vector<StoreyMeshes> meshesOf(const Building& building, bool full_height, std::span<const Window> windows,
                                   const OmittedParts& omitted) {
    const std::vector<WindowOpening> openings = windowOpeningsOf(building, windows);
    std::vector<StoreyMeshes> meshes(building.storeys.size());
    for (Index s = 0; s < meshes.size(); ++s) {
        meshes[s] = storeyMeshes(building, s, full_height, openings, omitted);
    }
    return meshes;
}

void addCeilings(Mesh& mesh, const Building& building) {
    for (const HorizontalBarrier& deck : building.horizontal_barriers) {
        mesh.addUnderside(Shape(deck.area).triangles(), undersideZM(deck), 0xFFFFFFFF);
    }
}

double drawnCeilingZM(const Building& building, Vec3 ceiling) {
    for (const HorizontalBarrier& deck : building.horizontal_barriers) {
        if (Range{undersideZM(deck), deck.z_m + kWallInsetM}.holds(ceiling.z) && contains(deck.area, plan(ceiling))) {
            return undersideZM(deck);
        }
    }
    return ceiling.z;
}

void addTrim(Mesh& mesh, const Building& building) {
    constexpr double kFrameM = 0.06;
    for (const Cell& cell : building.cells) {
        for (const Segment& wall : cell.flight ? std::span<const Segment>() : std::span(cell.walls.segments())) {
            mesh.addRibbon(raised(wall.from, cell.floor_z_m + 0.01), raised(wall.to, cell.floor_z_m + 0.01),
                           4 * kLiningM, kSkirtingColour);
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
