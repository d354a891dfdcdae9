#include "core/import/stair_fitter.h"

#include <utility>

#include <fmt/core.h>

#include "core/building/compile.h"
#include "core/building/walk.h"
#include "core/geometry/shape.h"
#include "core/import/area_index.h"
#include "core/project/editing/arrange.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/walls.h"

namespace earshot {
namespace {

Index storeyNearest(const Scene& scene, double z_m) {
    constexpr double kWithinM = 0.7;
    const auto apart_m = [z_m](const Storey& storey) {
        return storey.rooms.empty() ? kInfinity : std::abs(storey.elevation_m - z_m);
    };
    const auto nearest = std::ranges::min_element(scene.storeys, {}, apart_m);
    return nearest != scene.storeys.end() && apart_m(*nearest) < kWithinM
               ? static_cast<Index>(nearest - scene.storeys.begin())
               : kNone;
}

/// Adds a level piece to the last point, or with a negative length takes some of the stair away.
void moveEnd(std::vector<Vec3>& path, double by_m) {
    const Vec3 end = path.back();
    const Vec3 step = raised(unit(plan(end - path[path.size() - 2])) * by_m, 0);
    if (by_m > 0) {
        path.push_back(end + step);
    } else if (const double last_m = length(plan(end - path[path.size() - 2])); last_m > 0.1 - by_m) {
        path.back() = end + step;
    } else if (by_m < 0 && path.size() > 2) {
        path.pop_back();
        path.back().z = end.z;
        moveEnd(path, std::min(by_m + last_m, 0.0));
    }
}

Box boxAbout(const Stair& stair) {
    Box around;
    std::ranges::for_each(stair.path, [&around](Vec3 point) { around.add(plan(point)); });
    return around.grown(stair.width_m / 2 + 3.5);
}

/// The parts of a storey's rooms that lie in a box.
Storey croppedTo(const Storey& storey, const Box& box) {
    Storey part{.id = storey.id,
                .elevation_m = storey.elevation_m,
                .height_m = storey.height_m,
                .thickest_wall_m = storey.thickest_wall_m};
    for (const Room& room : storey.rooms) {
        if (!boundsOf(room.outline).overlaps(box)) {
            continue;
        }
        for (const Polygon& piece : Shape::repaired(room.outline).within(Shape(ringOf(box))).polygons()) {
            part.rooms.push_back({.id = room.id, .outline = piece.outline, .height_m = room.height_m});
            const auto is_in = [&piece](const Ring& ring) {
                return Shape::repaired(ring).within(Shape(piece)).area() > 1e-4;
            };
            std::ranges::copy_if(room.holes, std::back_inserter(part.rooms.back().holes), is_in);
            std::ranges::copy_if(room.voids, std::back_inserter(part.rooms.back().voids), is_in);
        }
    }
    std::ranges::copy_if(storey.doors, std::back_inserter(part.doors),
                         [&box](const Door& door) { return box.holds(door.from) && box.holds(door.to); });
    return part;
}

/// Returns a scene with only the surroundings of a stair, so that each trial is quick.
Scene surroundings(const Scene& scene, const Stair& stair) {
    const Box around = boxAbout(stair);
    Scene near;
    std::ranges::copy_if(scene.stairs, std::back_inserter(near.stairs), [&](const Stair& other) {
        return around.holds(plan(other.path.front())) &&
               (other.top == stair.bottom || other.bottom == stair.bottom || other.bottom == stair.top);
    });
    for (const Storey& storey : scene.storeys) {
        if (storey.id == stair.bottom || storey.id == stair.top) {
            near.storeys.push_back(croppedTo(storey, around));
        } else if (std::ranges::any_of(near.stairs, [&storey](const Stair& other) {
                       return other.bottom == storey.id || other.top == storey.id;
                   })) {
            near.storeys.push_back({.id = storey.id, .elevation_m = storey.elevation_m, .height_m = storey.height_m});
        }
    }
    return near;
}

/// Whether a body that steps off a stair can go on: to a door or another stair, out of the box, or into the main
/// part of its room.
bool leadsOnward(const Building& building, const Portal& end, const Box& box) {
    if (end.left == kNone || end.line.span() < 3 * kBodyRadiusM) {
        return false;
    }
    const Cell& cell = building.cells[end.left];
    const double reach_m = kBodyRadiusM + 0.02;
    for (const Polygon& piece : Shape(cell.floor).offset(-reach_m).polygons()) {
        const SegmentIndex edges(edgesOf(piece));
        const auto touches = [&](const Portal& portal) {
            return edges.clearance(portal.line.middle(), 1) < reach_m + 0.4;
        };
        const bool has_other_way = std::ranges::any_of(
            cell.portals, [&](Index p) { return building.portals[p].id != end.id && touches(building.portals[p]); });
        const double room_m2 = cell.room == kNone ? kInfinity : std::abs(signedArea(building.rooms[cell.room].outline));
        const bool goes_out = !std::ranges::all_of(
            piece.outline, [&](Vec2 corner) { return box.grown(-reach_m - 0.05).holds(corner + building.origin); });
        if (touches(end) && (has_other_way || goes_out || areaOf(piece) > 0.3 * room_m2)) {
            return true;
        }
    }
    return false;
}

class StairTrials {
public:
    StairTrials(const Scene& scene, Stair stair) : near_(surroundings(scene, stair)), stair_(std::move(stair)) {
        Problems problems;
        before_ = scoreOf(bake(buildingInputOf(near_), problems), problems);
    }

    struct Change {
        double narrowed = 1;
        double foot_m = 0;
        double head_m = 0;
    };

    Stair changed(const Change& change) const {
        Stair stair = stair_;
        stair.width_m =
            std::max(std::floor(stair.width_m * change.narrowed * 100 + 0.01) / 100, kStairWidthRangeM.least);
        moveEnd(stair.path, change.head_m);
        std::ranges::reverse(stair.path);
        moveEnd(stair.path, change.foot_m);
        std::ranges::reverse(stair.path);
        return stair;
    }

    /// Returns the smallest change that makes both ends usable without causing errors or, failing that, one that spoils
    /// a door.
    std::optional<Change> best() {
        Change change;
        bool has_searched = false;
        std::optional<Change> best;
        int best_gain = kUsableEndScore;
        for (const double narrowed : {1.0, 0.9, 0.75, 0.6}) {
            change.narrowed = narrowed;
            std::optional<int> gain = best_gain < 2 * kUsableEndScore ? gainOf(change) : std::nullopt;
            // The ends are searched for at the first width that can be built at all.
            if (gain && !std::exchange(has_searched, true)) {
                gain = moveEnds(change, *gain);
            }
            if (gain && *gain > best_gain) {
                best = change;
                best_gain = *gain;
            }
        }
        return best;
    }

private:
    static constexpr int kUsableEndScore = 10;

    int scoreOf(const Building& building, const Problems& problems) const {
        int score = 0;
        for (const Portal& portal : building.portals) {
            const bool is_end = portal.isInWall() && portal.left != kNone && portal.right != kNone &&
                                building.cells[portal.right].stair != kNone;
            score += is_end && leadsOnward(building, portal, boxAbout(stair_)) ? kUsableEndScore : 0;
        }
        for (const Problem& problem : problems.all()) {
            const bool is_own = problem.subject == Subject{"stair", stair_.id};
            score -= problem.severity == Severity::Error ? 2 : static_cast<int>(is_own);
            score -= is_own && problem.message.starts_with("It runs through stair") ? 2 * kUsableEndScore : 0;
        }
        return score;
    }

    /// A longer landing may reach a floor, but never by way of a wall.
    bool crossesAWall(const Change& change) const {
        const Stair stair = changed(change);
        const auto crosses = [this](const std::string& storey, Vec3 from, Vec3 to) {
            const AreaIndex rooms(near_.storeys[indexOf(near_.storeys, storey)]);
            const Segment added{plan(from), plan(to) + unit(plan(to - from)) * 0.3};
            return rooms.edges().anyNear(added, 0, [&](Index i) {
                return crossing(added, rooms.edges()[i]) && rooms.edges()[i].side(added.to) < 0;
            });
        };
        return (change.foot_m > 0 && crosses(stair.bottom, stair.path[1], stair.path[0])) ||
               (change.head_m > 0 && crosses(stair.top, stair.path[stair.path.size() - 2], stair.path.back()));
    }

    int moveEnds(Change& change, int gain) {
        constexpr std::array kMovesM{0.15, -0.15, 0.4, -0.3, 0.7, -0.6, 1.1, -0.9, 1.6, -1.3};
        for (double Change::* end : {&Change::head_m, &Change::foot_m}) {
            Change trial = change;
            for (const double move_m : kMovesM) {
                trial.*end = move_m;
                if (const int own = gain < 2 * kUsableEndScore ? gainOf(trial).value_or(gain) : gain; own > gain) {
                    change = trial;
                    gain = own;
                }
            }
        }
        return gain;
    }

    /// Returns how much the changed stair raises the score, or nothing if it cannot be built.
    std::optional<int> gainOf(const Change& change) {
        if (crossesAWall(change)) {
            return std::nullopt;
        }
        near_.stairs.push_back(changed(change));
        Problems problems;
        const Building building = bake(buildingInputOf(near_), problems);
        near_.stairs.pop_back();
        return indexOf(building.stairs, stair_.id) != kNone ? std::optional(scoreOf(building, problems) - before_)
                                                            : std::nullopt;
    }

    Scene near_;
    Stair stair_;
    int before_ = 0;
};

void addFittedStair(const StairPath& stair_path, ImportJob& job) {
    Scene& scene = job.scene;
    const Range rise_m{stair_path.path.front().z, stair_path.path.back().z};
    const Index bottom = storeyNearest(scene, rise_m.least);
    const Index top = storeyNearest(scene, rise_m.most);
    const std::string place =
        fmt::format("The steps at {}, rising {:.2f} m to {:.2f} m", job.placeText(plan(stair_path.path.front())),
                    rise_m.most - rise_m.least, std::round(rise_m.most * 100) / 100 + 0.0);
    if (bottom == kNone || top == kNone || scene.storeys[bottom].elevation_m >= scene.storeys[top].elevation_m) {
        job.leaveOut(job.subject(), place + ", do not join two storeys that have rooms.");
        return;
    }
    Stair stair{job.nextNumberedName("stair", "stair"), scene.storeys[bottom].id, scene.storeys[top].id,
                std::min(stair_path.width_m, kStairWidthRangeM.most), stair_path.path};
    for (Vec3& point : stair.path) {
        point.z = roundedLength((point.z - rise_m.least) / (rise_m.most - rise_m.least) *
                                (scene.storeys[top].elevation_m - scene.storeys[bottom].elevation_m));
    }
    StairTrials trials(scene, stair);
    const std::optional<StairTrials::Change> change = trials.best();
    if (!change) {
        job.leaveOut({"stair", stair.id},
                     place + ", could not be made to open into a room at each end. Draw that stair.");
        return;
    }
    scene.stairs.push_back(trials.changed(*change));
    if (change->narrowed < 1) {
        job.repair({"stair", stair.id}, fmt::format("It is narrowed from {:.2f} to {:.2f} m to fit.", stair.width_m,
                                                    scene.stairs.back().width_m));
    }
    for (const auto& [end, by_m] : {std::pair("foot", change->foot_m), std::pair("head", change->head_m)}) {
        if (by_m != 0) {
            job.repair({"stair", stair.id}, fmt::format("Its {} is {} by {:.2f} m to meet the floor.", end,
                                                        by_m > 0 ? "lengthened" : "shortened", std::abs(by_m)));
        }
    }
}

/// Removes rooms that a stair or a floor opening fills, since they have no floor left. The stair has its own acoustic
/// space.
void dropRoomsUnderStairs(ImportJob& job) {
    Problems ignored;
    const Building building = job.scene.stairs.empty() ? Building() : bake(buildingInputOf(job.scene), ignored);
    Items gone;
    for (const BuiltRoom& room : building.rooms) {
        const Room& drawn = sceneRoomOf(job.scene, room);
        const auto has_room = [&building](Index cell) {
            return isWiderThan(building.cells[cell].floor, 2 * kBodyRadiusM + 0.1);
        };
        if (std::ranges::any_of(room.cells, has_room) || !isWiderThan(floorOf(drawn), 0.6)) {
            continue;
        }
        job.leaveOut({"room", room.id}, "A stair, or an opening in the floor, fills it.");
        gone.push_back({ItemKind::Room, room.scene_index, room.storey});
        const Storey& storey = job.scene.storeys[room.storey];
        for (Index d = 0; d < storey.doors.size(); ++d) {
            if (!storey.doors[d].hasLeaf() &&
                std::ranges::count(roomsOfDoor(storey, storey.doors[d]), room.scene_index) > 0) {
                gone.push_back({ItemKind::Door, d, room.storey});
            }
        }
    }
    removeItems(job.scene, gone);
}

}  // namespace

void addFittedStairs(const std::vector<StairPath>& stair_paths, ImportJob& job) {
    job.reportProgress(0.7, "Fitting the stairs");
    for (const StairPath& stair_path : stair_paths) {
        addFittedStair(stair_path, job);
    }
    dropRoomsUnderStairs(job);
}

std::vector<double> elevationsOf(const Scene& scene) {
    std::vector<double> floors_m(scene.storeys.size());
    std::ranges::transform(scene.storeys, floors_m.begin(), &Storey::elevation_m);
    return floors_m;
}

}  // namespace earshot
