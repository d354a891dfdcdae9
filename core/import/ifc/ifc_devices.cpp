#include "core/import/ifc/ifc_model.h"
#include "core/import/name_keywords.h"
#include "core/project/editing/walls.h"

namespace earshot {
namespace {

/// Whether the file classes a thing as an alarm, which says nothing of whether it sounds.
bool isAlarmClass(const StepValue& entity, const StepValue& type) {
    return entity.raw == "IFCALARM" || type.raw == "IFCALARMTYPE";
}

/// IFC4 gives the kind on the thing or its type, and IFC 2x3 only on the type.
ImportedDeviceKind statedKindOf(const StepValue& entity, const StepValue& type) {
    static const std::map<std::string_view, ImportedDeviceKind> kinds{
        {"BELL", ImportedDeviceKind::Sounder},
        {"SIREN", ImportedDeviceKind::Sounder},
        {"WHISTLE", ImportedDeviceKind::Sounder},
        {"BREAKGLASSBUTTON", ImportedDeviceKind::CallPoint},
        {"MANUALPULLBOX", ImportedDeviceKind::CallPoint},
        {"SMOKESENSOR", ImportedDeviceKind::Detector},
        {"LIGHT", ImportedDeviceKind::Other},
        {"HEATSENSOR", ImportedDeviceKind::HeatDetector}};
    for (const StepValue* kind : {&entity[8], &type[9]}) {
        if (kind->kind == StepValue::Kind::Word && kinds.contains(kind->raw)) {
            return kinds.at(kind->raw);
        }
    }
    return ImportedDeviceKind::Unknown;
}

/// Exporters often give a whole category one kind, so a name that says that a thing is silent wins over its kind.
ImportedDeviceKind kindOfDevice(const std::string& names, const StepValue& entity, const StepValue& type) {
    const ImportedDeviceKind stated = statedKindOf(entity, type);
    const ImportedDeviceKind named = deviceKindFromName(names, isAlarmClass(entity, type));
    if (stated == ImportedDeviceKind::Unknown ||
        (stated == ImportedDeviceKind::Sounder && named != ImportedDeviceKind::Unknown)) {
        return named;
    }
    return stated == ImportedDeviceKind::Detector && namesNoRoomSmokeDetector(names) ? ImportedDeviceKind::Other
                                                                                     : stated;
}

/// The highest storey under a point that has a room or a stair there, and whose ceiling is not far below it.
Index storeyOfDevice(const IfcModel& model, const Scene& scene, Vec3 at) {
    // Spaces are often lower than their rooms are.
    constexpr double kAboveCeilingM = 1.5;
    // One on the ceiling is near the floor above, but belongs to the storey under it.
    const Index highest = model.storeyAt(at.z - 0.6);
    for (Index s = highest; s != kNone; s = s == 0 ? kNone : s - 1) {
        const Storey& storey = scene.storeys[s];
        if (const Index room = roomAt(storey, plan(at), kDeviceInWallM); room != kNone) {
            const double ceiling_m = storey.rooms[room].height_m.value_or(storey.height_m);
            return Range{-0.6, ceiling_m + (s == highest ? kAboveCeilingM : 0.05)}.holds(at.z - storey.elevation_m)
                       ? s
                       : kNone;
        }
        if (s == highest && at.z < storey.elevation_m + storey.height_m + kAboveCeilingM &&
            isOverStair(scene, storey, plan(at))) {
            return s;
        }
    }
    return kNone;
}

void addDevice(const IfcPart& part, ImportedDeviceKind kind, Vec3 at, Index storey, ImportJob& job) {
    Scene& scene = job.scene;
    const std::string& floor = scene.storeys[storey].id;
    if (kind == ImportedDeviceKind::Sounder) {
        job.addAlarm(part.name(), storey, plan(at), at.z - scene.storeys[storey].elevation_m);
    } else if (kind == ImportedDeviceKind::Detector || kind == ImportedDeviceKind::HeatDetector) {
        scene.detectors.push_back(
            {.id = job.claimUniqueName("detector", part.name()),
             .storey = floor,
             .at = plan(at),
             .kind = kind == ImportedDeviceKind::Detector ? DetectorKind::Photoelectric : DetectorKind::Heat});
    } else {
        scene.call_points.push_back(
            {.id = job.claimUniqueName("call point", part.name()), .storey = floor, .at = plan(at)});
    }
}

}  // namespace

void addIfcDevices(IfcModel& model, ImportJob& job) {
    for (const StepId id : model.idsOf({"IFCALARM", "IFCSENSOR", "IFCDISTRIBUTIONCONTROLELEMENT",
                                        "IFCAUDIOVISUALAPPLIANCE", "IFCFLOWTERMINAL", "IFCBUILDINGELEMENTPROXY"})) {
        const StepValue entity = model.file().entity(id);
        const StepValue type = model.file().entity(model.typeOf(id));
        const ImportedDeviceKind kind = kindOfDevice(model.namesOf(id) + " " + type[8].text(), entity, type);
        const auto leave_out = [&](const char* cause) {
            job.leaveOut({"device", entity[2].text()}, cause, entity[0].text());
        };
        if (kind == ImportedDeviceKind::Unknown || kind == ImportedDeviceKind::Other) {
            if (isAlarmClass(entity, type) || statedKindOf(entity, type) != ImportedDeviceKind::Unknown ||
                entity[8].raw == "FIRESENSOR" || type[9].raw == "FIRESENSOR") {
                leave_out(
                    "Neither its kind nor its name shows it to be a sounder, a smoke or heat detector, or a call "
                    "point.");
            }
            continue;
        }
        const IfcPart part = model.part(id);
        const Vec3 at = part.faces.empty() ? model.shapes().placementOf(entity).origin
                                           : raised(boundsOf(cornersOf(part.faces)).centre(),
                                                    (part.heights_m.least + part.heights_m.most) / 2);
        const bool has_place = std::isfinite(dot3(at, at)) && (!part.faces.empty() || entity[5].id != 0);
        if (const Index storey = has_place ? storeyOfDevice(model, job.scene, at) : kNone; storey == kNone) {
            leave_out("It is in no room.");
        } else if (model.isDemolished(id)) {
            leave_out("It is to be demolished.");
        } else {
            addDevice(part, kind, at, storey, job);
        }
    }
    if (job.scene.hasInitiators()) {
        job.assume(job.subject(),
                   "It has detectors or call points, so in a run the alarms wait for one of them. Each detector has "
                   "the default setting.");
    }
}

}  // namespace earshot
