#include <fmt/format.h>

#include "core/geometry/shape.h"
#include "core/import/ifc/ifc_doors.h"
#include "core/import/ifc/ifc_rooms_from_walls.h"
#include "core/import/job.h"
#include "core/import/stairs/missing_stairs.h"
#include "core/import/stairs/stair_fitter.h"
#include "core/import/underlays.h"
#include "core/project/checks/check_fields.h"

namespace earshot {
namespace {

void addColumnsAndFloorOpenings(IfcModel& model, Scene& scene) {
    std::vector<IfcPart> columns;
    std::ranges::transform(model.idsOf({"IFCCOLUMN"}), std::back_inserter(columns),
                           [&model](StepId id) { return model.assembly(id); });
    std::vector<IfcPart> slab_openings;
    for (const StepId id : model.idsOf({"IFCOPENINGELEMENT", "IFCOPENING"})) {
        if (model.file().typeOf(model.hostOf(id)).starts_with("IFCSLAB")) {
            slab_openings.push_back(model.part(id));
        }
    }
    for (Storey& storey : scene.storeys) {
        Polygons solids;
        Polygons openings;
        for (const IfcPart& column : columns) {
            std::ranges::copy(
                column.heights_m.holds(storey.elevation_m + 1.02) ? planProjectionOf(column.faces) : Polygons(),
                std::back_inserter(solids));
        }
        for (const IfcPart& slab_opening : slab_openings) {
            const bool is_in_floor = slab_opening.heights_m.most > storey.elevation_m - 0.1 &&
                                     slab_opening.heights_m.least < storey.elevation_m - 0.05;
            std::ranges::copy(is_in_floor ? planProjectionOf(slab_opening.faces) : Polygons(),
                              std::back_inserter(openings));
        }
        addHoles(storey, Shape::unionOf(std::vector<Shape>(solids.begin(), solids.end())).simplified(0.01).polygons());
        addVoids(storey,
                 Shape::unionOf(std::vector<Shape>(openings.begin(), openings.end())).widerThan(0.3).polygons());
    }
}

/// The scene keeps the model's own coordinates, so that what is exported lies over it.
void readCoordinates(IfcModel& model, ImportJob& job) {
    for (Storey& storey : job.scene.storeys) {
        storey.source = {.unit_m = job.report.metres_per_unit};
    }
    for (const StepId id : model.idsOf({"IFCMAPCONVERSION", "IFCMAPCONVERSIONSCALED"})) {
        const StepValue conversion = model.file().entity(id);
        const StepValue system = model.file()(conversion[1]);
        const MapConversion map{system[0].text(),
                                {conversion[2].numberOr(0), conversion[3].numberOr(0), conversion[4].numberOr(0)},
                                toDegrees(std::atan2(conversion[6].numberOr(0), conversion[5].numberOr(1))),
                                conversion[7].numberOr(1),
                                system[6].id != 0 ? std::optional(model.shapes().sizeOfUnit(system[6])) : std::nullopt};
        job.report.map_conversion = map;
        job.scene.map_conversion = hasValidFields(map) ? std::optional(map) : std::nullopt;
        job.assume(job.subject(), fmt::format("Its own coordinates are kept. On the map '{}' its origin is at {:.2f} "
                                              "east and {:.2f} north, and it is turned by {:.2f}°.",
                                              map.system, map.origin.x, map.origin.y, map.rotation_deg));
        break;
    }
}

/// The file is read again as the view will read it, since an underlay is placed by the bounds of what is shown.
void keepIfcAsUnderlays(ImportJob& job) {
    if (!isModelUnderlay({.file = {job.file.string()}})) {
        job.leaveOut(job.subject(), "It is not shown in the view, since its name does not end in .ifc or .ifczip.");
        return;
    }
    job.reportProgress(0.7, "Reading the model for the view");
    try {
        const auto [bounds, lowest] = extentOf(loadUnderlayModel(job.file), UpAxis::Z);
        const double scale = job.report.metres_per_unit;
        job.addModelUnderlays({bounds.low * scale - job.origin_m, bounds.high * scale - job.origin_m}, lowest * scale,
                              UpAxis::Z);
    } catch (const InputError& error) {
        job.leaveOut(job.subject(), "It is not shown in the view. " + error.problem().message);
    }
}

}  // namespace

void importIfc(std::string bytes, ImportJob& job) {
    IfcModel model(std::move(bytes), job);
    job.reportProgress(0.25, "Reading the spaces");
    const FloorLevels floors_m = addIfcSpaces(model, job);
    job.reportProgress(0.4, "Reading the walls and doors");
    const std::vector<IfcWalls> walls = readIfcWalls(model, job.scene);
    const std::vector<IfcDoorway> doorways = readIfcDoorways(model, job);
    std::vector<bool> has_spaces(walls.size());
    for (Index s = 0; s < walls.size(); ++s) {
        has_spaces[s] = !job.scene.storeys[s].rooms.empty();
        has_spaces[s] ? recoverRooms(model, walls[s], doorways, s, job)
                      : findRoomsFromWalls(model, walls[s], doorways, s, job);
    }
    const std::vector<IfcDoorway> one_sided = addIfcDoors(doorways, walls, floors_m, job);
    for (Index s = 0; s < walls.size(); ++s) {
        if (has_spaces[s]) {
            addOpenBoundaries(model, walls[s], job.scene.storeys[s], job);
        }
        addWallConstructions(model, walls[s], job.scene.storeys[s], job);
    }
    addColumnsAndFloorOpenings(model, job.scene);
    addIfcStairs(model, job);
    addDoorsAtStairs(one_sided, job);
    addImpliedStairs(job);
    dropRoomsUnderStairs(job);
    for (Index s = 0; s < walls.size(); ++s) {
        addCompartments(model, walls[s], job.scene.storeys[s], job);
    }
    readIfcUses(model, job);
    readCoordinates(model, job);
    addIfcDevices(model, job);
    if (job.options.keeps_underlay) {
        keepIfcAsUnderlays(job);
    }
    if (!model.shapes().unknownTypes().empty()) {
        job.leaveOut(job.subject(), fmt::format("Shapes of these types are not read: {}.",
                                                fmt::join(model.shapes().unknownTypes(), ", ")));
    }
}

}  // namespace earshot
