#include <fmt/format.h>

#include "core/geometry/oblong.h"
#include "core/geometry/shape.h"
#include "core/import/areas.h"
#include "core/import/dxf_layers.h"
#include "core/import/job.h"
#include "core/import/room_finder.h"
#include "core/import/swings.h"
#include "core/import/words.h"

namespace earshot {
namespace {

constexpr double kStoreyHeightM = 3;

/// One region of a drawing, in metres from the job's origin.
class DxfStorey {
public:
    DxfStorey(const Drawing& drawing, const std::vector<LayerRole>& roles, const Box& region, const ImportJob& job)
        : drawing_(drawing), roles_(roles), job_(job), region_(region), shift_(-job.origin_m) {}

    Vec2 placed(Vec2 point) const { return point * job_.report.metres_per_unit + shift_; }
    bool holds(Vec2 point) const { return region_.holds(point); }

    std::vector<Segment> linesOf(std::initializer_list<LayerRole> wanted) const {
        std::vector<Segment> lines;
        for (Index s = 0; s < roles_.size(); ++s) {
            const Ring& points = drawing_.strokes[s].points;
            for (Index i = std::ranges::count(wanted, roles_[s]) > 0 ? 1 : kNone; i < points.size(); ++i) {
                if (holds(points[i - 1]) && holds(points[i])) {
                    lines.push_back({placed(points[i - 1]), placed(points[i])});
                }
            }
        }
        return lines;
    }

    /// Lays it over another storey, at whichever corner puts the most walls over walls.
    void alignWith(const std::vector<Segment>& below) {
        const std::vector<Segment> own = linesOf({LayerRole::Walls, LayerRole::Floor});
        if (own.empty() || below.empty()) {
            return;
        }
        const SegmentIndex index(below);
        const Ring from = ringOf(boundsOfLines(own));
        const Ring to = ringOf(boundsOfLines(below));
        const auto shared_m = [&](Index corner) {
            double length_m = 0;
            for (const Segment& line : own) {
                length_m += index.clearance(line.middle() + to[corner] - from[corner], 1) < 0.03 ? line.span() : 0;
            }
            return length_m;
        };
        const Index best = std::ranges::max(std::array<Index, 4>{0, 1, 2, 3}, {}, shared_m);
        shift_ += to[best] - from[best];
    }

    WallPlan plan() const {
        WallPlan plan{.lines = linesOf({LayerRole::Walls}),
                      .door_lines = linesOf({LayerRole::Doors}),
                      .window_lines = linesOf({LayerRole::Windows}),
                      .opening_lines = linesOf({LayerRole::Openings})};
        addDoors(plan);
        addOutlines(plan);
        for (const Drawing::Text& text : drawing_.texts) {
            if (holds(text.at) && !isTurnedOff(drawing_, text.layer, job_.options)) {
                plan.labels.push_back({text.words, placed(text.at), text.height * job_.report.metres_per_unit});
            }
        }
        return plan;
    }

private:
    Ring placed(Ring points) const {
        std::ranges::transform(points, points.begin(), [this](Vec2 point) { return placed(point); });
        return points;
    }

    /// A swing counts on any layer but one that is off, or is named for something else.
    void addDoors(WallPlan& plan) const {
        std::vector<bool> may_have_doors(drawing_.layers.size());
        for (Index i = 0; i < may_have_doors.size(); ++i) {
            const LayerRole role = job_.report.layers[i].role;
            may_have_doors[i] = !isTurnedOff(drawing_, i, job_.options) &&
                                (role != LayerRole::Ignored || !roleNamed(drawing_.layers[i]));
        }
        std::vector<Swing> swings;
        for (const Drawing::Stroke& curve : drawing_.curves) {
            const std::optional<Swing> swing =
                may_have_doors[curve.layer] && holds(curve.points[0]) ? swingOf(placed(curve.points)) : std::nullopt;
            if (swing && Range{0.38, 1.5}.holds(swing->radius())) {
                swings.push_back(*swing);
            }
        }
        plan.doors = doorsOfSwings(
            swings,
            linesOf({LayerRole::Walls, LayerRole::Doors, LayerRole::Windows, LayerRole::Openings, LayerRole::Ignored}),
            plan.lines);
        std::erase_if(plan.doors, [](const Segment& door) { return door.span() < 0.5; });
        // A door's block with no swing, such as a sliding door's, lies along its wall.
        std::map<Index, Ring> blocks;
        for (Index s = 0; s < roles_.size(); ++s) {
            if (const Drawing::Stroke& stroke = drawing_.strokes[s];
                roles_[s] == LayerRole::Doors && stroke.insert != kNone && holds(stroke.points[0])) {
                std::ranges::copy(placed(stroke.points), std::back_inserter(blocks[stroke.insert]));
            }
        }
        for (const auto& [insert, points] : blocks) {
            if (const Oblong oblong = oblongAbout(points);
                oblong.width_m < 0.45 && Range{0.6, 6}.holds(oblong.length_m)) {
                plan.doors.push_back(oblong.spine());
            }
        }
    }

    /// The habits of JuPedSim: an outline of the floor, outlines of what is solid in it, and areas to leave by.
    void addOutlines(WallPlan& plan) const {
        std::map<LayerRole, std::vector<Shape>> shapes;
        const bool has_floor = std::ranges::count(roles_, LayerRole::Floor) > 0;
        for (Index s = 0; s < roles_.size(); ++s) {
            const bool is_wanted = roles_[s] == LayerRole::Exits ||
                                   (has_floor && (roles_[s] == LayerRole::Floor || roles_[s] == LayerRole::Walls));
            const Ring ring =
                is_wanted && holds(drawing_.strokes[s].points[0]) ? placed(drawing_.strokes[s].points) : Ring();
            if (roles_[s] == LayerRole::Exits && ring.size() == 2) {
                plan.exits.push_back({ring[0], ring[1]});
            } else if (roles_[s] == LayerRole::Exits && std::abs(signedArea(ring)) > 0.01) {
                plan.exit_areas.push_back(ring);
            } else if (ring.size() > 3 &&
                       (roles_[s] == LayerRole::Floor || distance(ring.front(), ring.back()) < 0.1)) {
                shapes[roles_[s]].push_back(Shape::repaired(ring));
            }
        }
        plan.floor = Shape::unionOf(shapes[LayerRole::Floor]).polygons();
        plan.solids = plan.floor.empty() ? Polygons() : Shape::unionOf(shapes[LayerRole::Walls]).polygons();
    }

    const Drawing& drawing_;
    const std::vector<LayerRole>& roles_;
    const ImportJob& job_;
    Box region_;
    Vec2 shift_;
};

/// About most of the walls, so that a stray line far away does not count.
Box regionOfWalls(const Drawing& drawing, const std::vector<LayerRole>& roles, ImportJob& job) {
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

void noteWhatIsUnread(const Drawing& drawing, ImportJob& job) {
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

void addUnderlay(const Drawing& drawing, const DxfStorey& part, Index storey, ImportJob& job) {
    const Box all = boundsOfLines(drawing.lines());
    const double width_m = all.size().x * job.report.metres_per_unit;
    if (Range{0.01, kGreatestExtentM}.holds(width_m)) {
        job.scene.underlays.push_back({.id = job.nextName("underlay", "drawing"),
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
    const Drawing drawing = parseDxf(bytes);
    job.reach(0.25, "Sorting the layers");
    const std::vector<LayerRole> roles = readDxfRoles(drawing, job);
    noteWhatIsUnread(drawing, job);
    const Box whole = regionOfWalls(drawing, roles, job);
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
        job.reach(0.4, "Finding the rooms");
        WallPlan plan = part.plan();
        plan.is_at_ground = regions.size() == 1 || level_m < 1.5;
        findRooms(plan, storey, job);
        for (const Drawing::Insert& insert : drawing.inserts) {
            if (part.holds(insert.at) && std::ranges::count(job.options.alarm_blocks, insert.block) > 0) {
                job.addAlarm("", storey, part.placed(insert.at), std::nullopt);
            }
        }
        if (job.options.keeps_underlay && isSourceFile(job.file)) {
            addUnderlay(drawing, part, storey, job);
        }
    }
}

}  // namespace earshot
