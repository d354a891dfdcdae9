#include <fmt/format.h>

#include "core/import/area_index.h"
#include "core/import/dxf/dxf_storey.h"
#include "core/import/job.h"
#include "core/import/name_keywords.h"
#include "core/import/room_finder.h"

namespace earshot {
namespace {

constexpr double kStoreyHeightM = 3;

/// Returns a region centred on the median wall position, so that stray distant lines are excluded, and sets the job's
/// origin there.
Box regionOfWalls(const DxfDrawing& drawing, const std::vector<LayerRole>& roles, ImportJob& job) {
    std::array<std::vector<double>, 2> places;
    for (Index s = 0; s < roles.size(); ++s) {
        if (roles[s] == LayerRole::Walls || roles[s] == LayerRole::Floor) {
            places[0].push_back(drawing.strokes[s].points[0].x);
            places[1].push_back(drawing.strokes[s].points[0].y);
        }
    }
    if (places[0].empty()) {
        return {};
    }
    std::ranges::for_each(places, std::ranges::sort);
    const Vec2 middle{places[0][places[0].size() / 2], places[1][places[1].size() / 2]};
    const Box box = Box{middle, middle}.grown(kGreatestExtentM / 4 / job.report.metres_per_unit);
    job.origin_m = {std::round(middle.x * job.report.metres_per_unit),
                    std::round(middle.y * job.report.metres_per_unit)};
    if (!box.holds({places[0].front(), places[1].front()}) || !box.holds({places[0].back(), places[1].back()})) {
        job.leaveOut(job.subject(), fmt::format("Lines that lie more than {} km from the middle of the plan.",
                                                kGreatestExtentM / 4000));
    }
    return box;
}

void noteWhatIsUnread(const DxfDrawing& drawing, ImportJob& job) {
    for (const auto& [type, count] : drawing.unread) {
        job.leaveOut(
            job.subject(),
            fmt::format("Entities of the type {} are not read: {}. If they are walls, explode them into lines.", type,
                        count));
    }
    for (const std::string& block : drawing.missing_blocks) {
        job.leaveOut({"block", block},
                     "It has no lines in this file. If it is an external reference, bind it and save again.");
    }
}

/// Returns why an insert of a block that the user named as an alarm is not imported, or an empty string if it is.
std::string whyNoAlarm(const DxfDrawing& drawing, const DxfRoles& roles, Index i, const ImportJob& job) {
    const DxfDrawing::Insert& insert = drawing.inserts[i];
    if (roles.is_hidden_insert[i]) {
        return "It is hidden in the drawing.";
    }
    for (Index outer = i; outer != kNone; outer = drawing.inserts[outer].parent) {
        if (namesDemolition(drawing.layers[drawing.inserts[outer].layer])) {
            return "Its layer is named for what is to be demolished.";
        }
    }
    const DeviceKind kind = deviceKindFromName(insert.block, true);
    return job.alarmsSound() && kind != DeviceKind::Unknown && kind != DeviceKind::Sounder
               ? "Its name says that it is no sounder. If it is one, rename the block."
               : "";
}

void addAlarms(const DxfDrawing& drawing, const DxfRoles& roles, const DxfStorey& part, Index storey, ImportJob& job) {
    for (Index i = 0; i < drawing.inserts.size(); ++i) {
        const DxfDrawing::Insert& insert = drawing.inserts[i];
        if (!part.holds(insert.at) || std::ranges::count(job.options.alarm_blocks, insert.block) == 0) {
            continue;
        }
        if (const std::string cause = whyNoAlarm(drawing, roles, i, job); cause.empty()) {
            job.addAlarm("", storey, part.placed(insert.at), std::nullopt);
        } else {
            job.leaveOut({"block", insert.block},
                         fmt::format("At {}. {}", job.placeText(part.placed(insert.at)), cause));
        }
    }
}

/// `all` are the bounds of the lines that the underlay will show.
void addUnderlay(const Box& all, const DxfStorey& part, Index storey, ImportJob& job) {
    const double width_m = all.size().x * job.report.metres_per_unit;
    if (Range{0.01, kGreatestExtentM}.holds(width_m)) {
        job.scene.underlays.push_back({.id = job.nextNumberedName("underlay", "drawing"),
                                       .storey = job.scene.storeys[storey].id,
                                       .file = {std::filesystem::absolute(job.file).lexically_normal().string()},
                                       .at = part.placed(all.low),
                                       .width_m = width_m});
    } else {
        job.leaveOut(job.subject(), "It is too wide to be an underlay. Erase its stray lines.");
    }
}

}  // namespace

void importDxf(std::string_view bytes, ImportJob& job) {
    DxfDrawing drawing = parseDxf(bytes);
    const Box shown = boundsOfLines(drawing.lines());
    job.reportProgress(0.25, "Sorting the layers");
    const DxfRoles roles = readDxfRoles(drawing, job);
    noteWhatIsUnread(drawing, job);
    const Box whole = regionOfWalls(drawing, roles.strokes, job);
    const double scale = job.report.metres_per_unit;
    for (const Box& plan :
         separatePlans(DxfStorey(drawing, roles, whole, job).linesOf({LayerRole::Walls, LayerRole::Floor}))) {
        job.report.plans.push_back(
            {(plan.grown(0.9).low + job.origin_m) / scale, (plan.grown(0.9).high + job.origin_m) / scale});
    }
    std::vector<DrawingRegion> regions = job.options.regions;
    if (regions.empty()) {
        regions = {{"ground", whole}};
        if (job.report.plans.size() > 1) {
            job.assume(job.subject(), fmt::format("It shows {} plans apart from each other, which are taken for one "
                                                  "storey. If they are floors, give each as a region.",
                                                  job.report.plans.size()));
        }
    }
    job.assume(
        job.subject(),
        "A plan gives no heights, so rooms and doors have the usual ones. It gives no stairs either: draw them.");
    std::vector<Segment> below;
    double level_m = -kStoreyHeightM;
    for (const DrawingRegion& region : regions) {
        level_m = region.elevation_m.value_or(level_m + kStoreyHeightM);
        DxfStorey part(drawing, roles, region.box, job);
        part.alignWith(below);
        below = part.linesOf({LayerRole::Walls, LayerRole::Floor});
        const Index storey = job.addStorey(region.name, level_m);
        if (storey == kNone) {
            continue;
        }
        job.reportProgress(0.4, "Finding the rooms");
        findRooms(part.plan(regions.size() == 1 || level_m < 1.5), storey, job);
        addAlarms(drawing, roles, part, storey, job);
        if (job.options.keeps_underlay && isSourceFile(job.file)) {
            addUnderlay(shown, part, storey, job);
        }
    }
}

}  // namespace earshot
