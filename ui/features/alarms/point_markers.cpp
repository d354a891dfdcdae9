#include "ui/features/alarms/point_markers.h"

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// The highest storey whose floor is not above the point, or the lowest storey if there is none.
Index storeyUnder(const Building& building, Vec3 point) {
    const std::vector<Index> storeys = storeysFromTop(building);
    const auto found =
        std::ranges::find_if(storeys, [&](Index s) { return building.storeys[s].elevation_m <= point.z; });
    return found != storeys.end() ? *found : storeys.back();
}

/// Visits each object on a visible storey with its position in the building's coordinates, and the height at which its
/// floor is drawn.
template <class Objects, class Visit>
void forEachShown(const Objects& objects, const World& world, const StoreyLayout& layout, const Visit& visit) {
    const ItemKind kind = itemKindOf(Objects::value_type::schema()).value_or(ItemKind::Scene);
    for (const auto& object : objects) {
        if (const Index storey = world.scene.findStorey(object.storey);
            storey != kNone && layout.shows(storey, kind) && isInRange(object.at)) {
            visit(object, object.at - world.building().origin,
                  world.building().storeys[storey].elevation_m + layout.verticalOffsetM(storey));
        }
    }
}

}  // namespace

void addSpotMarker(Mesh& mesh, const World& world, const StoreyLayout& layout, const SoundExplanation& explanation) {
    const Building& building = world.building();
    const auto floor_z_m = [&](Index storey) {
        return building.storeys[storey].elevation_m + layout.verticalOffsetM(storey) + 0.05;
    };
    std::vector<Vec3> way;
    if (!explanation.alarms.empty()) {
        way.push_back(explanation.alarms.front().from);
        std::ranges::transform(explanation.alarms.front().steps, std::back_inserter(way), &PathStep::at);
    }
    way.push_back(explanation.point.at);
    for (Index i = 1; i < way.size(); ++i) {
        if (const Index storey = storeyUnder(building, (way[i - 1] + way[i]) * 0.5); layout.shows(storey)) {
            mesh.addDashes(raised(plan(way[i - 1]), floor_z_m(storey)), raised(plan(way[i]), floor_z_m(storey)), 0.09,
                           kPathColour);
        }
    }
    if (const Index storey = storeyUnder(building, way.back()); layout.shows(storey)) {
        const double z_m = layout.drawnAt(storey, way.back()).z;
        mesh.addLathe(plan(way.back()),
                      std::to_array<Mesh::ProfilePoint>({{0, floor_z_m(storey), kPathColour},
                                                         {0.2, z_m, kPathColour},
                                                         {0.11, z_m + 0.14, kPathColour},
                                                         {0, z_m + 0.17, 0xFFFFFFFF}}),
                      16);
    }
}

void addLandmarkMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout) {
    constexpr QRgb kWhite = 0xFFFFFFFF;
    forEachShown(world.scene.points, world, layout, [&mesh](const Point&, Vec2 at, double z_m) {
        mesh.addLathe(at,
                      std::to_array<Mesh::ProfilePoint>({{0.26, z_m, kForeground},
                                                         {0.26, z_m + 0.08, kForeground},
                                                         {0.16, z_m + 0.08, kForeground},
                                                         {0, z_m + 0.08, kWhite}}),
                      12);
    });
    forEachShown(world.scene.refuges, world, layout, [&mesh](const Refuge&, Vec2 at, double z_m) {
        mesh.addPrism(strip({at - Vec2{0.7, 0}, at + Vec2{0.7, 0}}, -0.45, 0.45), {z_m, z_m + 0.02}, kAccent, kWhite);
        mesh.addPrism(strip({at - Vec2{0.62, 0}, at + Vec2{0.62, 0}}, -0.37, 0.37), {z_m, z_m + 0.04}, kAccent,
                      kAccent);
    });
    forEachShown(world.scene.signs, world, layout, [&mesh](const Sign& sign, Vec2 at, double z_m) {
        const Vec2 across = leftOf(directionAt(toRadians(sign.facing_deg.value_or(90)))) * 0.4;
        const double depth_m = sign.facing_deg ? 0.08 : 0.2;
        mesh.addPrism(strip({at - across, at + across}, -depth_m, depth_m), {z_m + 1.9, z_m + 2.25}, kExitGreen,
                      kExitGreen);
    });
}

void addReadingMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout) {
    forEachShown(world.scene.readings, world, layout, [&mesh](const Reading&, Vec2 at, double z_m) {
        mesh.addLathe(at,
                      std::to_array<Mesh::ProfilePoint>(
                          {{0, z_m, kForeground}, {0.22, z_m + 0.25, kForeground}, {0, z_m + 0.5, kMutedForeground}}),
                      4);
    });
}

}  // namespace earshot
