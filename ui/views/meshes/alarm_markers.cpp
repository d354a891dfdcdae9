#include "ui/views/meshes/alarm_markers.h"

#include "ui/views/meshes/mounted_devices.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr int kMarkerSides = 24;
constexpr QRgb kWhite = 0xFFFFFFFF;

void addSelection(Mesh& mesh, Vec3 foot, Vec3 handle, bool is_aimed) {
    mesh.addRing(foot, {kConeRadiusM + 0.18, kConeRadiusM + 0.33}, kForeground);
    mesh.addRing(foot, {kConeRadiusM + 0.07, kConeRadiusM + 0.18}, kWhite);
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

Markers alarmMarkers(const World& world, const StoreyLayout& layout, Index selected_alarm, bool is_plan) {
    Markers markers;
    for (const Sounder& sounder : world.sounders) {
        if (!layout.shows(sounder.storey, ItemKind::Alarm)) {
            continue;
        }
        const bool is_selected = sounder.alarm == selected_alarm;
        const bool is_aimed = sounder.emitter.axis != Vec3{};
        const MountedDevice device = mountedAlarm(world, sounder);
        if (!is_plan) {
            addMagnifiedDevice(markers, world.building(), layout, device, world.sounders.size());
        }
        const QRgb colour = colourOf(device.kind);
        const QRgb cone_colour = withOpacity(colour, is_selected ? 0.4 : 0.26);
        const Vec3 apex = layout.drawnAt(sounder.storey, device.at);
        const Vec3 foot = layout.drawnAt(
            sounder.storey, raised(plan(sounder.at), world.building().storeys[sounder.storey].elevation_m + 0.04));
        if (is_aimed && device.kind != DeviceKind::BedShaker) {
            markers.translucent.addCone(apex, sounder.emitter.axis * 1.4, 0.6, cone_colour);
            markers.solid.addConeOutline(apex, sounder.emitter.axis * 1.4, 0.6, colour);
        } else if (sounder.sounds()) {
            markers.solid.addRing(foot, {kConeRadiusM, kConeRadiusM + 0.07}, colour);
            if (!is_plan && apex.z > foot.z) {
                markers.solid.addConeOutline(apex, {0, 0, foot.z - apex.z}, kConeRadiusM, colour);
            }
            markers.translucent.addLathe(
                plan(foot),
                std::to_array<Mesh::ProfilePoint>({{kConeRadiusM, foot.z, cone_colour}, {0, apex.z, cone_colour}}),
                kMarkerSides);
        }
        if (is_selected) {
            addSelection(markers.solid, foot, layout.drawnAt(sounder.storey, aimHandleOf(world, sounder)), is_aimed);
        }
    }
    return markers;
}

void addAlarmBodies(Mesh& mesh, const World& world, const StoreyLayout& layout) {
    for (const Sounder& sounder : world.sounders) {
        if (layout.shows(sounder.storey, ItemKind::Alarm)) {
            addDevice(mesh, world.building(), mountedAlarm(world, sounder), world.sounders.size());
        }
    }
}

}  // namespace earshot
