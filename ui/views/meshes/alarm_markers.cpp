#include "ui/views/meshes/alarm_markers.h"

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr int kMarkerSides = 24;
constexpr QRgb kWhite = 0xFFFFFFFF;
constexpr QRgb kShakerViolet = 0xFF7C5CC4;

QRgb colourOfDevice(const Sounder& sounder) {
    if (sounder.sounds()) {
        return kAlarmRed;
    }
    if (sounder.strobe_cd > 0) {
        return kStrobeAmber;
    }
    return sounder.has_shaker ? kShakerViolet : kMutedForeground;
}

void addRing(Mesh& mesh, Vec3 centre, Range radius_m, QRgb colour) {
    mesh.addLathe(
        plan(centre),
        std::to_array<Mesh::ProfilePoint>({{radius_m.most, centre.z, colour}, {radius_m.least, centre.z, colour}}),
        kMarkerSides);
}

void addBody(Mesh& mesh, const Sounder& sounder, Vec3 at, double size) {
    const QRgb colour = colourOfDevice(sounder);
    const QRgb cap = sounder.strobe_cd > 0 ? kStrobeAmber : colour;
    mesh.addLathe(plan(at),
                  std::to_array<Mesh::ProfilePoint>({{0, at.z - 0.25 * size, colour},
                                                     {0.34 * size, at.z, colour},
                                                     {0.34 * size, at.z + 0.2 * size, colour},
                                                     {0.14 * size, at.z + 0.27 * size, cap},
                                                     {0, at.z + 0.28 * size, kWhite}}),
                  kMarkerSides);
}

void addSelection(Mesh& mesh, Vec3 foot, Vec3 handle, bool is_aimed) {
    addRing(mesh, foot, {kConeRadiusM + 0.18, kConeRadiusM + 0.33}, kForeground);
    addRing(mesh, foot, {kConeRadiusM + 0.07, kConeRadiusM + 0.18}, kWhite);
    const QRgb colour = is_aimed ? kForeground : kMutedForeground;
    mesh.addPrism(strip({plan(foot), plan(handle)}, -0.03, 0.03), {handle.z - 0.03, handle.z + 0.03}, colour, colour);
    mesh.addLathe(plan(handle),
                  std::to_array<Mesh::ProfilePoint>({{0, handle.z - 0.24, colour},
                                                     {0.26, handle.z, colour},
                                                     {0.15, handle.z + 0.16, colour},
                                                     {0, handle.z + 0.2, kWhite}}),
                  kMarkerSides);
}

}  // namespace

Vec3 aimHandleOf(const World& world, const Sounder& sounder) {
    constexpr double kReachM = 2.2;
    // An alarm that is not aimed faces out from a wall that it is on.
    const Vec2 axis = plan(sounder.emitter.axis);
    const double facing_deg = world.scene.alarms[sounder.alarm].facing_deg.value_or(
        length(axis) > 1e-6 ? toDegrees(std::atan2(axis.y, axis.x)) : 0);
    return sounder.at + raised(directionAt(toRadians(facing_deg)) * kReachM, 0);
}

Markers alarmMarkers(const World& world, const StoreyLayout& layout, Index selected_alarm) {
    Markers markers;
    for (const Sounder& sounder : world.sounders) {
        if (!layout.shows(sounder.storey)) {
            continue;
        }
        const bool is_selected = sounder.alarm == selected_alarm;
        const bool is_aimed = sounder.emitter.axis != Vec3{};
        const QRgb colour = colourOfDevice(sounder);
        const QRgb cone_colour = qRgba(qRed(colour), qGreen(colour), qBlue(colour), is_selected ? 140 : 90);
        const Vec3 at = layout.drawnAt(sounder.storey, sounder.at);
        const Vec3 foot = layout.drawnAt(sounder.storey,
                                         raised(plan(at), world.building().storeys[sounder.storey].elevation_m + 0.04));
        if (is_aimed || !sounder.sounds()) {
            addBody(markers.solid, sounder, at, 0.7);
            markers.solid.addLathe(
                plan(at), std::to_array<Mesh::ProfilePoint>({{0.025, foot.z, colour}, {0.025, at.z, colour}}), 6);
        } else {
            addBody(markers.solid, sounder, at, 1);
            addRing(markers.solid, foot, {kConeRadiusM, kConeRadiusM + 0.07}, colour);
            markers.translucent.addLathe(
                plan(at),
                std::to_array<Mesh::ProfilePoint>({{kConeRadiusM, foot.z, cone_colour}, {0, at.z, cone_colour}}),
                kMarkerSides);
        }
        if (is_aimed) {
            markers.translucent.addCone(at, sounder.emitter.axis * 1.4, 0.6, cone_colour);
        }
        if (is_selected) {
            addSelection(markers.solid, foot, layout.drawnAt(sounder.storey, aimHandleOf(world, sounder)), is_aimed);
        }
    }
    return markers;
}

void addAlarmBodies(Mesh& mesh, const World& world) {
    for (const Sounder& sounder : world.sounders) {
        addBody(mesh, sounder, sounder.at, 0.3);
    }
}

}  // namespace earshot
