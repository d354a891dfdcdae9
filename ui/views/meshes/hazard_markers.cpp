#include "ui/views/meshes/hazard_markers.h"

#include "core/project/hazard_lists.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kOutlineM = 0.1;

/// Returns the profile of a kind of hazard's marker, from the floor up.
std::vector<Mesh::ProfilePoint> markerProfileOf(std::string_view kind) {
    constexpr QRgb kPale = 0xFFFFFFFF;
    if (kind == kindOf<Fire>()) {
        return {{0.36, 0, kForeground},    {0.36, 0.06, kAlarmRed},   {0.2, 0.08, kAlarmRed},
                {0.3, 0.35, kFlameOrange}, {0.17, 0.7, kStrobeAmber}, {0, 1.1, kStrobeAmber}};
    }
    if (kind == kindOf<SensoryEvent>()) {
        return {{0.05, 0, kForeground}, {0.05, 0.6, kOdourOchre}, {0.32, 0.9, kStrobeAmber}, {0, 1.2, kStrobeAmber}};
    }
    if (kind == kindOf<Detector>()) {
        return {{0.02, 0, kMutedForeground}, {0.02, 2, kAccent},  {0.24, 2.05, kAccent},
                {0.24, 2.15, kAccent},       {0.17, 2.16, kPale}, {0, 2.17, kPale}};
    }
    if (kind == kindOf<CallPoint>()) {
        return {{0.03, 0, kMutedForeground}, {0.03, 1.1, kAlarmRed}, {0.2, 1.12, kAlarmRed},
                {0.2, 1.45, kAlarmRed},      {0.09, 1.46, kPale},    {0, 1.46, kPale}};
    }
    return {{0.25, 0, kSmokeGrey}, {0.25, 0.15, kMutedForeground}, {0, 0.2, kMutedForeground}};
}

}  // namespace

std::vector<HazardHandle> hazardHandlesOf(const World& world, const StoreyLayout& layout) {
    std::vector<HazardHandle> handles;
    forEachHazardList(world.scene, [&](const auto& list) {
        for (const auto& hazard : list) {
            if (const Index storey = world.scene.findStorey(hazard.storey);
                layout.shows(storey) && isInRange(middleOf(hazard))) {
                const Vec3 foot =
                    raised(middleOf(hazard) - world.building().origin, world.building().storeys[storey].elevation_m);
                const Subject subject = subjectOf(hazard);
                handles.push_back(
                    {subject, storey, layout.drawnAt(storey, foot), markerProfileOf(subject.kind).back().z_m});
            }
        }
    });
    return handles;
}

void addHazardMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout, const Subject& selected) {
    for (const HazardHandle& handle : hazardHandlesOf(world, layout)) {
        std::vector<Mesh::ProfilePoint> profile = markerProfileOf(handle.subject.kind);
        for (Mesh::ProfilePoint& point : profile) {
            point.z_m += handle.foot.z;
        }
        mesh.addLathe(plan(handle.foot), profile, handle.subject.kind == kindOf<CallPoint>() ? 4 : 12);
        if (handle.subject == selected) {
            const double z_m = handle.foot.z + 0.04;
            mesh.addLathe(plan(handle.foot),
                          std::to_array<Mesh::ProfilePoint>({{0.62, z_m, kForeground}, {0.5, z_m, kForeground}}), 24);
        }
    }
    for (const PlacedZone& zone : world.hazards->zones) {
        for (const Segment& edge : layout.shows(zone.storey) ? edgesOf(zone.area.outline) : std::vector<Segment>()) {
            const double z_m = zone.z_m.least + layout.verticalOffsetM(zone.storey) + 0.03;
            mesh.addRibbon(raised(edge.from, z_m), raised(edge.to, z_m), kOutlineM, kSmokeGrey);
        }
    }
}

void addDraftOutline(Mesh& mesh, const Ring& corners, double z_m) {
    for (Index i = 0; i < corners.size(); ++i) {
        const QRgb colour = i == 0 ? kAccent : kSmokeGrey;
        mesh.addLathe(corners[i], std::to_array<Mesh::ProfilePoint>({{0.2, z_m, colour}, {0, z_m + 0.2, colour}}), 12);
        if (i > 0) {
            mesh.addRibbon(raised(corners[i - 1], z_m + 0.03), raised(corners[i], z_m + 0.03), kOutlineM, kSmokeGrey);
        }
    }
}

}  // namespace earshot
