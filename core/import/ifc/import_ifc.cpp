#include <fmt/format.h>

#include "core/geometry/shape.h"
#include "core/import/ifc/ifc_doors.h"
#include "core/import/job.h"
#include "core/import/room_finder.h"
#include "core/import/stair_fitter.h"
#include "core/import/underlays.h"

namespace earshot {
namespace {

/// Finds the rooms of a storey that has no spaces. Its walls must reach above head height, which those of a foundation
/// or a roof do not.
void findRoomsFromWalls(const IfcWalls& walls, const std::vector<IfcDoorway>& doorways, Index storey, ImportJob& job) {
    Storey& own = job.scene.storeys[storey];
    const double above_m =
        storey + 1 < job.scene.storeys.size() ? job.scene.storeys[storey + 1].elevation_m : kInfinity;
    std::vector<double> tops_m;
    std::ranges::transform(walls.tops_m, std::back_inserter(tops_m),
                           [&](double top_m) { return std::min(top_m, above_m - own.elevation_m); });
    std::ranges::sort(tops_m);
    if (tops_m.empty() || tops_m[(tops_m.size() - 1) / 2] < 1.9) {
        return;
    }
    own.height_m = std::round(std::min(tops_m[(tops_m.size() - 1) / 2], kRoomHeightRangeM.most) * 100) / 100;
    WallPlan plan{
        .lines = walls.wall_faces, .window_lines = walls.infill, .has_clear_widths = true, .is_at_ground = false};
    for (const IfcDoorway& doorway : doorways) {
        if (doorway.storey == storey) {
            plan.doors.push_back(doorway.line);
        }
    }
    const Index assumed = job.report.assumed.size();
    findRooms(plan, storey, job);
    // The file's own doors are put in afterwards, with their heights and names.
    job.report.assumed.resize(assumed);
    std::erase_if(own.doors, &Door::hasLeaf);
    if (!own.rooms.empty()) {
        job.assume({"storey", own.id}, "It has no spaces, so its rooms are found from its walls.");
    }
}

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

void addStairs(IfcModel& model, ImportJob& job) {
    std::vector<StairPath> flights;
    // The treads of a stair that is put together from parts may each be a thing of its own.
    std::map<StepId, Patches> by_stair;
    for (const StepId id : model.idsOf({"IFCSTAIR", "IFCSTAIRFLIGHT", "IFCMEMBER", "IFCPLATE", "IFCSLAB",
                                        "IFCBUILDINGELEMENTPROXY", "IFCBUILDINGELEMENTPART"})) {
        const bool is_part = model.file().typeOf(model.parentOf(id)) == "IFCSTAIR";
        if (is_part || model.file().typeOf(id).starts_with("IFCSTAIR")) {
            std::ranges::move(model.part(id).faces, std::back_inserter(by_stair[is_part ? model.parentOf(id) : id]));
        }
    }
    for (const auto& [id, faces] : by_stair) {
        const std::vector<StairPath> own = findFlights(faces);
        std::ranges::copy(own, std::back_inserter(flights));
        if (const IfcPart stair{model.file().entity(id)}; own.empty()) {
            job.leaveOut(stair.subject("stair"), "It shows no run of treads. Draw that stair.", stair.globalId());
        }
    }
    addFittedStairs(joinFlights(std::move(flights), elevationsOf(job.scene)), job);
    for (const auto& [type, plural] :
         {std::pair("IFCRAMP", "Ramps"), std::pair("IFCTRANSPORTELEMENT", "Lifts and escalators")}) {
        if (const Index count = model.idsOf({type}).size(); count > 0) {
            job.leaveOut(job.subject(), fmt::format("{} are no routes here: {}.", plural, count));
        }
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
        if (!has_spaces[s]) {
            findRoomsFromWalls(walls[s], doorways, s, job);
        }
    }
    const std::vector<IfcDoorway> one_sided = addIfcDoors(doorways, walls, floors_m, job);
    for (Index s = 0; s < walls.size(); ++s) {
        if (has_spaces[s]) {
            addOpenBoundaries(model, walls[s], job.scene.storeys[s], job);
        }
    }
    addColumnsAndFloorOpenings(model, job.scene);
    addStairs(model, job);
    addDoorsAtStairs(one_sided, job);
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
