#include <fmt/format.h>

#include "core/import/area_index.h"
#include "core/import/drawing/drawing_storey.h"
#include "core/import/drawing/drawn_floors.h"
#include "core/import/drawing/masks.h"
#include "core/import/drawing/mended_lines.h"
#include "core/import/drawing/readings.h"
#include "core/import/job.h"
#include "core/import/name_keywords.h"
#include "core/import/room_uses.h"
#include "core/import/rooms/room_finder.h"
#include "core/import/stairs/missing_stairs.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/walls.h"

namespace earshot {
namespace {

/// Reads each file and page into one drawing, side by side.
Drawing readSheets(const SourceFile& first_source, std::vector<DrawingSheet>& sheets, ImportJob& job) {
    Drawing all;
    const auto add = [&](const SourceFile& source, const std::filesystem::path& file, Index page) {
        Drawing own = drawingOf(source, file, page);
        eraseUnderMasks(own);
        const Box shown = own.page.empty() ? boundsOfLines(own.lines()) : own.page;
        if (sheets.empty()) {
            all = std::move(own);
            sheets.push_back({file, page, shown});
        } else if (!shown.empty()) {
            const Box& last = sheets.back().shown;
            const double scale = own.declared_metres_per_unit && all.declared_metres_per_unit
                                     ? *own.declared_metres_per_unit / *all.declared_metres_per_unit
                                     : 1;
            const Vec2 low = last.empty() ? shown.low * scale : Vec2{last.high.x + 0.5 * last.size().x, last.low.y};
            all.append(own, scale, low - shown.low * scale);
            sheets.push_back({file, page, {low, low + shown.size() * scale}, scale, low - shown.low * scale});
        }
    };
    for (const Index page : job.options.pages.empty() ? std::vector<Index>{1} : job.options.pages) {
        add(first_source, job.file, page);
    }
    for (const std::string& file : job.options.more_files) {
        try {
            const SourceFile source = openSource(file);
            if (!isDrawing(source.format) ||
                (source.format == SourceFormat::Pdf) != (first_source.format == SourceFormat::Pdf)) {
                throw FormatError("It is not a drawing of the same kind as the first file.");
            }
            add(source, file, 1);
        } catch (const FormatError& error) {
            throw InputError({"file", file}, error.what());
        }
    }
    job.report.pages = all.pages;
    if (all.pages > 1 && job.options.pages.empty()) {
        job.leaveOut(
            job.subject(),
            fmt::format("It has {} pages, and only the first is read. Give the page of each floor.", all.pages));
    }
    return all;
}

void noteWhatIsUnread(const Drawing& drawing, ImportJob& job) {
    for (const auto& [type, count] : drawing.unread) {
        job.leaveOut(
            job.subject(),
            fmt::format("Entities of the type {} are not read: {}. If they are walls, explode them into lines.", type,
                        count));
    }
    if (!drawing.missing_blocks.empty()) {
        job.report.losses.push_back(
            fmt::format("Blocks or external references are lost, and any walls and doors in them: {}.",
                        drawing.missing_blocks.size()));
    }
    for (const std::string& block : drawing.missing_blocks) {
        job.leaveOut({"block", block},
                     "It has no lines in this file. If it is an external reference, put that file beside this one.");
    }
}

/// Returns why an insert of a block that the user named as an alarm is not imported, or an empty string if it is.
std::string whyNoAlarm(const Drawing& drawing, const std::vector<bool>& is_hidden, Index i, const ImportJob& job) {
    const Drawing::Insert& insert = drawing.inserts[i];
    if (is_hidden[i]) {
        return "It is hidden in the drawing.";
    }
    for (Index outer = i; outer != kNone; outer = drawing.inserts[outer].parent) {
        if (namesDemolition(drawing.layers[drawing.inserts[outer].layer])) {
            return "Its layer is named for what is to be demolished.";
        }
    }
    const ImportedDeviceKind kind = deviceKindFromName(insert.block, true);
    return job.alarmsSound() && kind != ImportedDeviceKind::Unknown && kind != ImportedDeviceKind::Sounder
               ? "Its name says that it is no sounder. If it is one, rename the block."
               : "";
}

void addAlarms(const Drawing& drawing, const std::vector<bool>& is_hidden, const DrawingStorey& part, Index storey,
               ImportJob& job) {
    for (Index i = 0; i < drawing.inserts.size(); ++i) {
        const Drawing::Insert& insert = drawing.inserts[i];
        if (!part.holds(insert.at) || std::ranges::count(job.options.alarm_blocks, insert.block) == 0) {
            continue;
        }
        if (const std::string cause = whyNoAlarm(drawing, is_hidden, i, job); cause.empty()) {
            job.addAlarm("", storey, part.placed(insert.at), std::nullopt);
        } else {
            job.leaveOut({"block", insert.block},
                         fmt::format("At {}. {}", job.placeText(part.placed(insert.at)), cause));
        }
    }
}

void addUnderlay(const DrawingSheet& sheet, const DrawingStorey& part, Index storey, ImportJob& job) {
    const double width_m = sheet.shown.size().x * job.report.metres_per_unit;
    if (Range{0.01, kGreatestExtentM}.holds(width_m)) {
        job.scene.underlays.push_back({.id = job.nextNumberedName("underlay", "drawing"),
                                       .storey = job.scene.storeys[storey].id,
                                       .file = {std::filesystem::absolute(sheet.file).lexically_normal().string()},
                                       .page = static_cast<int>(sheet.page),
                                       .at = part.placed(sheet.shown.low),
                                       .width_m = width_m});
    } else {
        job.leaveOut(job.subject(), "It is too wide to be an underlay. Erase its stray lines.");
    }
}

void readFittings(const Drawing& drawing, const std::vector<bool>& is_hidden, const DrawingStorey& part, Index storey,
                  ImportJob& job) {
    std::map<std::string, std::string> uses;
    std::vector<Box> bounds(drawing.inserts.size());
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        if (stroke.insert != kNone) {
            bounds[stroke.insert].add(stroke.points[0]);
        }
    }
    for (Index i = 0; i < bounds.size(); ++i) {
        const auto [use, is_new] = uses.try_emplace(drawing.inserts[i].block);
        use->second = is_new ? useOfFitting(use->first) : use->second;
        if (!use->second.empty() && !is_hidden[i] && !bounds[i].empty() && part.holds(bounds[i].centre())) {
            job.fittings.push_back({use->second, job.scene.storeys[storey].id, part.placed(bounds[i].centre())});
        }
    }
}

/// Finds a storey's rooms, and returns its stairs. The lowest floor of a drawing leaves by its stairs if it is an upper
/// floor by its title, or has stairs and no outside door and is not titled as the ground floor.
std::vector<StairSite> readFloor(const DrawingStorey& part, const DrawnFloor& floor, bool is_at_ground, bool is_lowest,
                                 Index storey, ImportJob& job) {
    const WallPlan plan = part.plan(is_at_ground);
    const std::vector<DrawnFlight> flights = part.flights();
    bool leaves_by_stairs = false;
    if (is_lowest && is_at_ground &&
        (floor.title.is_upper || (floor.title.level != 0 && !flights.empty() && !plan.doors.empty()))) {
        ImportJob trial = job.trial();
        findRooms(plan, 0, trial);
        const Storey& found = trial.scene.storeys[0];
        const SegmentIndex drawn(plan.doors);
        const bool has_stairs =
            !sitesOfFlights(flights, found).empty() || std::ranges::count(found.rooms, "stair", &Room::use) > 0;
        leaves_by_stairs =
            has_stairs && (floor.title.is_upper || std::ranges::none_of(found.doors, [&drawn](const Door& door) {
                               return door.exit && drawn.clearance(lerp(door.from, door.to, 0.5), 1) < 0.7;
                           }));
    }
    findRooms(leaves_by_stairs ? part.plan(false) : plan, storey, job);
    reportMendedLines(part.linesOf({LayerRole::Walls}), job.scene.storeys[storey], job);
    std::vector<StairSite> sites = sitesOfFlights(flights, job.scene.storeys[storey]);
    if (leaves_by_stairs) {
        std::vector<Segment> lines(sites.size());
        std::ranges::transform(sites, lines.begin(), &StairSite::across);
        addExitsAtStairs(std::move(lines), storey, job);
    }
    if (job.scene.storeys[storey].rooms.empty()) {
        job.lost_floors.push_back(job.scene.storeys[storey].id);
    }
    return sites;
}

/// A stair is drawn on both of its floors. One that is drawn on only one joins them only where no other does.
void joinFloors(const std::vector<std::vector<StairSite>>& sites, ImportJob& job) {
    for (Index top = 1; top < sites.size(); ++top) {
        const Range levels_m{job.scene.storeys[top - 1].elevation_m, job.scene.storeys[top].elevation_m};
        std::array<std::vector<StairSite>, 2> by_evidence;
        for (const auto& [own, other] : {std::pair(top - 1, top), std::pair(top, top - 1)}) {
            for (StairSite site : sites[own]) {
                const Box box = boundsOf(site.extent);
                const Index room = roomAt(job.scene.storeys[other], box.centre());
                const bool is_on_both = (room != kNone && job.scene.storeys[other].rooms[room].use == "stair") ||
                                        std::ranges::any_of(sites[other], [&box](const StairSite& one) {
                                            return boundsOf(one.extent).holds(box.centre());
                                        });
                site.levels_m = levels_m;
                if (room != kNone) {
                    by_evidence.at(is_on_both ? 0 : 1).push_back(std::move(site));
                }
            }
        }
        addFittedStairs(by_evidence[by_evidence[0].empty() ? 1 : 0], job);
    }
    addImpliedStairs(job);
    dropRoomsUnderStairs(job);
}

}  // namespace

void importDrawing(const SourceFile& source, ImportJob& job) {
    std::vector<DrawingSheet> sheets;
    Drawing drawing = readSheets(source, sheets, job);
    job.reportProgress(0.15, "Trying readings of the layers");
    const std::vector<bool> is_hidden = eraseWhatIsHidden(drawing, job);
    const DrawingRoles roles = chooseReading(drawing, job);
    noteWhatIsUnread(drawing, job);
    const Box whole = regionOfWalls(drawing, roles.strokes, job);
    const std::vector<DrawnFloor> floors = findDrawnFloors(drawing, roles, sheets, whole, job);
    job.assume(job.subject(), "A plan gives no heights, so rooms and doors have the usual ones.");

    job.reportProgress(0.5, "Finding the rooms");
    std::vector<Segment> below;
    std::vector<std::vector<StairSite>> sites;
    for (const DrawnFloor& floor : floors) {
        const double level_m = floor.region.elevation_m.value_or(0);
        DrawingStorey part(drawing, roles, floor.region.box, job);
        part.alignWith(below);
        below = part.walls();
        const Index storey = job.addStorey(floor.region.name, level_m);
        if (storey == kNone) {
            continue;
        }
        sites.push_back(readFloor(part, floor, floors.size() == 1 || level_m < 1.5,
                                  &floor == floors.data() && level_m >= 0, storey, job));
        addAlarms(drawing, is_hidden, part, storey, job);
        readFittings(drawing, is_hidden, part, storey, job);
        const auto sheet = std::ranges::min_element(sheets, {}, [&floor](const DrawingSheet& one) {
            return distance(one.shown.centre(), floor.region.box.centre());
        });
        // A page has the coordinates of its paper, in which nobody draws.
        if (source.format != SourceFormat::Pdf) {
            job.scene.storeys[storey].source = {sheet->scale * job.report.metres_per_unit,
                                                roundedLength(part.placed(sheet->offset) + job.origin_m)};
        }
        if (job.options.keeps_underlay && (isSourceFile(sheet->file) || source.format == SourceFormat::Pdf)) {
            addUnderlay(*sheet, part, storey, job);
        }
    }
    joinFloors(sites, job);
}

}  // namespace earshot
