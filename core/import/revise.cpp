#include "core/import/revise.h"

#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/geometry/shape.h"
#include "core/import/area_index.h"
#include "core/import/own_work.h"
#include "core/project/editing/arrange.h"
#include "core/project/editing/names.h"
#include "core/project/editing/storeys.h"
#include "core/project/editing/walls.h"

namespace earshot {
namespace {

constexpr double kSamePlaceM = 0.7;

/// Returns the earlier storey that an imported one revises, matched by level and then by name. If each scene has only
/// one storey, they always match.
Index counterpartOf(const Storey& storey, const Scene& revised, const Scene& earlier) {
    const auto level = std::ranges::find_if(earlier.storeys, [&storey](const Storey& other) {
        return std::abs(other.elevation_m - storey.elevation_m) < 1;
    });
    if (level != earlier.storeys.end()) {
        return static_cast<Index>(level - earlier.storeys.begin());
    }
    return revised.storeys.size() == 1 && earlier.storeys.size() == 1 ? 0 : indexOf(earlier.storeys, storey.id);
}

class Reviser {
public:
    Reviser(const Scene& earlier, ImportJob& job)
        : earlier_(earlier), job_(job), imported_(std::exchange(job.scene, earlier)), scene_(job.scene) {}

    void revise() {
        nameTheOnlyStorey(scene_);
        for (const ItemKind kind : {ItemKind::Room, ItemKind::Door}) {
            for (const std::string& id : idsOfKind(earlier_, kind)) {
                taken_.emplace(kind, id);
            }
        }
        std::set<Index> revised;
        for (Storey storey : std::vector(imported_.storeys)) {
            const Index old = counterpartOf(storey, imported_, earlier_);
            const bool is_new = old == kNone || !revised.insert(old).second;
            const std::string id = is_new ? unusedName(scene_, ItemKind::Storey, storey.id) : earlier_.storeys[old].id;
            storey_names_[storey.id] = id;
            if (is_new) {
                scene_.storeys.push_back({.id = id, .elevation_m = storey.elevation_m, .height_m = storey.height_m});
            }
            reviseStorey(is_new ? scene_.storeys.back() : scene_.storeys[old], std::move(storey));
        }
        for (const Storey& storey : earlier_.storeys) {
            if (!revised.contains(indexOf(earlier_.storeys, storey.id))) {
                job_.assume({"storey", storey.id}, "The file has nothing at its level, so it stays as it was.");
            }
        }
        reviseStairs();
        updateGroupRooms();
        updateRoomsOf(scene_.zones);
        updateRoomsOf(scene_.compartments);
        addNew(ItemKind::Alarm, &Scene::alarms);
        addNew(ItemKind::Detector, &Scene::detectors);
        addNew(ItemKind::CallPoint, &Scene::call_points);
        addNew(ItemKind::Obstacle, &Scene::obstacles);
        reviseUnderlays();
        renameNotes();
        renameDoubts();
        scene_.imported = imported_.imported;
        scene_.map_conversion = imported_.map_conversion;
    }

private:
    std::string unusedId(ItemKind kind, const std::string& wanted) {
        std::string id = wanted;
        for (int number = 2; !taken_.emplace(kind, id).second; ++number) {
            id = fmt::format("{}-{}", wanted, number);
        }
        return names_[{std::string(nameOf(kind)), wanted}] = id;
    }

    void reviseStorey(Storey& storey, Storey imported) {
        const Storey old = storey;
        if (!old.rooms.empty()) {
            keepOwnWork(earlier_, old, imported, job_);
        }
        storey.rooms = std::move(imported.rooms);
        storey.doors = std::move(imported.doors);
        storey.source = imported.source;
        storey.thickest_wall_m = std::max(storey.thickest_wall_m, imported.thickest_wall_m);
        if (job_.report.format == SourceFormat::Ifc || job_.report.format == SourceFormat::Mesh) {
            storey.elevation_m = imported.elevation_m;
            storey.height_m = imported.height_m;
        }
        matchRooms(old, storey);
        matchDoors(old, storey);
    }

    /// Each new room takes the settings of the old one that it shares most floor with, and the largest share takes the
    /// name.
    void matchRooms(const Storey& old, Storey& storey) {
        const AreaIndex now(storey);
        std::vector<std::tuple<double, Index, Index>> shares;
        for (Index o = 0; o < old.rooms.size(); ++o) {
            const Shape before = Shape::repaired(old.rooms[o].outline);
            for (const Index r : before.area() > 0 ? now.near(boundsOf(old.rooms[o].outline)) : std::vector<Index>()) {
                const double shared_m2 = before.within(Shape::repaired(storey.rooms[r].outline)).area();
                if (shared_m2 > 0.4 * std::min(before.area(), areaOf(now.polygons()[r]))) {
                    shares.emplace_back(
                        shared_m2 / (before.area() + std::abs(signedArea(storey.rooms[r].outline)) - shared_m2), o, r);
                }
            }
        }
        std::ranges::sort(shares, std::greater());
        std::set<Index> named;
        std::set<Index> matched;
        for (const auto& [share, o, r] : shares) {
            if (matched.insert(r).second) {
                inherit(old.rooms[o], storey.rooms[r], named.insert(o).second);
            }
            successors_[old.rooms[o].id].push_back(storey.rooms[r].id);
        }
        for (Index r = 0; r < storey.rooms.size(); ++r) {
            storey.rooms[r].id =
                matched.contains(r) ? storey.rooms[r].id : unusedId(ItemKind::Room, storey.rooms[r].id);
        }
        for (Index o = 0; o < old.rooms.size(); ++o) {
            reassignBedsAndOccupants(old.rooms[o], named.contains(o), storey, now);
        }
        for (Door& door : storey.doors) {
            std::ranges::transform(door.rooms, door.rooms.begin(),
                                   [this](const std::string& id) { return names_[{"room", id}]; });
        }
    }

    void inherit(Room old, Room& room, bool takes_name) {
        old.id = takes_name ? names_[{"room", room.id}] = old.id : unusedId(ItemKind::Room, room.id);
        old.use = old.use.empty() ? room.use : old.use;
        old.outline = std::move(room.outline);
        old.holes = std::move(room.holes);
        // A plan shows no openings in the floor, so those that the user drew stay.
        std::erase_if(old.voids, [&old](const Ring& opening) {
            return opening.empty() || !contains(Polygon{old.outline}, boundsOf(opening).centre());
        });
        old.voids = isDrawing(job_.report.format) ? old.voids : room.voids;
        old.height_m = room.height_m ? room.height_m : old.height_m;
        old.wall = old.wall ? old.wall : room.wall;
        old.occupant_load = old.occupant_load ? old.occupant_load : room.occupant_load;
        old.beds.clear();
        room = std::move(old);
    }

    /// Moves an old room's beds to the rooms that contain them. If no room overlaps it, the nearest becomes its
    /// successor.
    void reassignBedsAndOccupants(const Room& old, bool is_retained, Storey& storey, const AreaIndex& now) {
        for (const Vec2 bed : old.beds) {
            if (const Index room = roomAt(storey, bed, 0.1); room != kNone) {
                storey.rooms[room].beds.push_back(bed);
            } else {
                job_.leaveOut({"room", old.id},
                              fmt::format("Its bed at {} is no longer in a room.", job_.placeText(bed)));
            }
        }
        if (successors_[old.id].empty() && !storey.rooms.empty() && !old.outline.empty()) {
            const auto nearest = std::ranges::min_element(now.polygons(), {},
                                                          [at = boundsOf(old.outline).centre()](const Polygon& floor) {
                                                              return distance(pointInside(floor), at);
                                                          });
            successors_[old.id] = {storey.rooms[static_cast<Index>(nearest - now.polygons().begin())].id};
        }
        if (!is_retained && !successors_[old.id].empty()) {
            job_.repair({"room", old.id}, fmt::format("It is gone from the drawing. Its people are now in '{}'.",
                                                      successors_[old.id].front()));
        }
    }

    void matchDoors(const Storey& old, Storey& storey) {
        std::set<Index> matched;
        for (Door& door : storey.doors) {
            const auto apart_m = [&door](const Door& other) {
                return other.exit == door.exit ? distance(other.from + other.to, door.from + door.to) / 2 : kInfinity;
            };
            const auto nearest = std::ranges::min_element(old.doors, {}, apart_m);
            if (nearest == old.doors.end() || apart_m(*nearest) > kSamePlaceM ||
                !matched.insert(static_cast<Index>(nearest - old.doors.begin())).second) {
                door.id = unusedId(ItemKind::Door, door.id);
                continue;
            }
            Door kept = *nearest;
            names_[{"door", door.id}] = kept.id;
            std::tie(kept.from, kept.to, kept.rooms) = std::tie(door.from, door.to, door.rooms);
            // A door that the new file shows to be no route must not stay usable.
            kept.state = door.state == DoorState::Blocked ? door.state : kept.state;
            door = std::move(kept);
        }
        for (Index d = 0; d < old.doors.size(); ++d) {
            if (!matched.contains(d)) {
                removeDoorReferences(old.doors[d]);
            }
        }
    }

    void removeDoorReferences(const Door& door) {
        job_.leaveOut({"door", door.id},
                      fmt::format("The drawing has no {} at {}. If you had added it, add it again.",
                                  door.exit ? "exit" : "door", job_.placeText(lerp(door.from, door.to, 0.5))));
        redirectReferences(scene_, {&Door::schema(), door.id, ""});
        for (Group& group : scene_.groups) {
            if (std::erase(group.exits, door.id) > 0 || group.entrance == door.id) {
                group.entrance = group.entrance == door.id ? "" : group.entrance;
                job_.repair({"group", group.id}, fmt::format("It named the exit '{}', which is gone.{}", door.id,
                                                             group.exits.empty() ? " It may now use any exit." : ""));
            }
        }
    }

    /// A stair that the user drew stays, unless the file has one there. Each old one gives way to one new one at most.
    void reviseStairs() {
        constexpr double kSameFootM = 2;
        std::vector<Index> unmatched(scene_.stairs.size());
        std::iota(unmatched.begin(), unmatched.end(), 0);
        for (Stair stair : imported_.stairs) {
            stair.bottom = storey_names_[stair.bottom];
            stair.top = storey_names_[stair.top];
            if (wasRejected(earlier_, stair)) {
                continue;
            }
            const auto apart_m = [&](Index i) {
                const Stair& old = scene_.stairs[i];
                return old.bottom == stair.bottom && !old.path.empty()
                           ? distance(plan(old.path[0]), plan(stair.path[0]))
                           : kInfinity;
            };
            const auto nearest = std::ranges::min_element(unmatched, {}, apart_m);
            std::string& id = names_[{"stair", stair.id}];
            if (nearest != unmatched.end() && apart_m(*nearest) < kSameFootM) {
                stair.id = id = scene_.stairs[*nearest].id;
                scene_.stairs[*nearest] =
                    isOwnStair(earlier_, scene_.stairs[*nearest]) ? scene_.stairs[*nearest] : stair;
                unmatched.erase(nearest);
            } else {
                stair.id = id = unusedName(scene_, ItemKind::Stair, stair.id);
                scene_.stairs.push_back(stair);
            }
        }
        fitAllStairRises(scene_);
    }

    void updateGroupRooms() {
        // The other designs and scenarios follow these when the scene is stored in its project.
        for (const auto& [id, successors] : successors_) {
            if (!successors.empty() && successors != std::vector{id}) {
                scene_.renamings.push_back({&Room::schema(), id, id, successors});
            }
        }
        for (Group& group : scene_.groups) {
            for (std::vector<std::string>* list : {&group.rooms, &group.sweeps}) {
                std::vector<std::string> rooms;
                for (const std::string& id : *list) {
                    std::ranges::copy_if(
                        successors_.contains(id) ? successors_[id] : std::vector{id}, std::back_inserter(rooms),
                        [&rooms](const std::string& successor) { return std::ranges::count(rooms, successor) == 0; });
                }
                *list = std::move(rooms);
            }
        }
    }

    /// The parts of a room that was split stay in its zone or its compartment, and a room that is gone leaves them.
    template <class Holder>
    void updateRoomsOf(std::vector<Holder>& holders) {
        const std::vector<std::string> old_ids = idsOfKind(earlier_, ItemKind::Room);
        const std::vector<std::string> new_ids = idsOfKind(scene_, ItemKind::Room);
        const std::set<std::string> remaining(new_ids.begin(), new_ids.end());
        std::set<std::string> claimed(old_ids.begin(), old_ids.end());
        for (Holder& holder : holders) {
            for (const std::string& id : std::vector(holder.rooms)) {
                std::ranges::copy_if(successors_[id], std::back_inserter(holder.rooms),
                                     [&claimed](const std::string& part) { return claimed.insert(part).second; });
            }
            std::erase_if(holder.rooms, [&remaining](const std::string& id) { return !remaining.contains(id); });
        }
    }

    /// Adds the imported objects of one kind that the scene does not already have in the same place.
    template <class Object>
    void addNew(ItemKind kind, std::vector<Object> Scene::* list) {
        const Index count = (scene_.*list).size();
        for (Index i = 0; i < (imported_.*list).size(); ++i) {
            Object object = (imported_.*list)[i];
            object.storey = storey_names_[object.storey];
            bool is_there = false;
            for (Index old = 0; old < count; ++old) {
                is_there = is_there || ((scene_.*list)[old].storey == object.storey &&
                                        distance(boundsOf(scene_, {{kind, old}}).centre(),
                                                 boundsOf(imported_, {{kind, i}}).centre()) < kSamePlaceM);
            }
            if (!is_there) {
                object.id = unusedName(scene_, kind, object.id);
                (scene_.*list).push_back(std::move(object));
            }
        }
    }

    void reviseUnderlays() {
        for (Underlay underlay : imported_.underlays) {
            underlay.storey = storey_names_[underlay.storey];
            std::erase_if(scene_.underlays, [&underlay](const Underlay& old) {
                return old.storey == underlay.storey &&
                       (isSourceFile(old.file.path) || extensionOf(old.file.path) == extensionOf(underlay.file.path));
            });
            underlay.id = unusedName(scene_, ItemKind::Underlay, underlay.id);
            scene_.underlays.push_back(std::move(underlay));
        }
    }

    /// Updates the report's notes from the ids that the reader gave to the ids in the revised scene.
    void renameNotes() {
        for (Index list = 0; list < note_counts_.size(); ++list) {
            for (ImportNote& note :
                 std::span(*std::array{&job_.report.assumed, &job_.report.repaired}[list]).first(note_counts_[list])) {
                const auto renamed = names_.find({note.subject.kind, note.subject.id});
                note.subject.id = renamed != names_.end() ? renamed->second : note.subject.id;
            }
        }
        for (auto& [kind, ids] : job_.report.source_ids) {
            for (const auto& [id, source] : std::exchange(ids, {})) {
                ids[names_[{kind, id}]] = source;
            }
        }
    }

    /// The user has already seen what the old scene has.
    void renameDoubts() {
        for (ImportDoubt& doubt : job_.report.doubts) {
            doubt.storey = storey_names_[doubt.storey];
            doubt.id = names_[{doubt.kind == ImportDoubt::Kind::Stair ? "stair" : "door", doubt.id}];
        }
        std::erase_if(job_.report.doubts, [this](const ImportDoubt& doubt) {
            return doubt.id.empty() || findDoor(earlier_.storeys, doubt.id) != nullptr ||
                   indexOf(earlier_.stairs, doubt.id) != kNone;
        });
    }

    const Scene& earlier_;
    ImportJob& job_;
    Scene imported_;
    Scene& scene_;
    std::array<Index, 2> note_counts_{job_.report.assumed.size(), job_.report.repaired.size()};
    std::set<std::pair<ItemKind, std::string>> taken_;
    /// From the reader's names to the scene's.
    std::map<std::string, std::string> storey_names_;
    std::map<std::pair<std::string, std::string>, std::string> names_;
    /// For each earlier room, the imported rooms that cover its floor.
    std::map<std::string, std::vector<std::string>> successors_;
};

}  // namespace

void reviseScene(const Scene& earlier, ImportJob& job) {
    Reviser(earlier, job).revise();
}

}  // namespace earshot
