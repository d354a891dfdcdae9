#include "core/occupants/population/placement.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include <fmt/core.h>

#include "core/building/walk.h"
#include "core/geometry/point_grid.h"
#include "core/occupants/population/standing_room.h"
#include "core/project/checks/check_fields.h"

namespace earshot {
namespace {

class Placer {
public:
    Placer(const PlacementInput& input, Problems& problems)
        : input_(input), building_(*input.building), problems_(problems) {}

    std::vector<Occupant> run() {
        Index given = 0;
        Index people = 0;
        for (const Group& group : input_.groups) {
            given += group.at.size();
            people += group.size();
        }
        if (people > kMaxPeople) {
            return {};
        }
        given_.clear(given);
        for (Index g = 0; g < input_.groups.size(); ++g) {
            const Group& group = input_.groups[g];
            if (group.size() == 0) {
                continue;
            }
            if (group.at.empty()) {
                shareOutRooms(g);
            } else {
                placeGiven(g);
            }
        }
        for (auto& [cell, members] : unplaced_) {
            assignBeds(cell, members);
            arrange(cell, members);
        }
        std::erase_if(occupants_, [](const Occupant& occupant) { return occupant.place.cell == kNone; });
        return std::move(occupants_);
    }

private:
    KeyedRandom randomFor(Index group, Index number) const { return {input_.seed, input_.groups[group].id, number}; }

    void add(Index group, Index number, const Place& place) {
        const double angle_rad = 2 * std::numbers::pi * randomFor(group, number).quantile(Purpose::Facing);
        occupants_.push_back({group, number, place, directionAt(angle_rad)});
    }

    void placeGiven(Index g) {
        const Group& group = input_.groups[g];
        const Index storey = findStorey(building_.storeys, group.storey);
        for (Index i = 0; storey != kNone && i < group.at.size(); ++i) {
            const auto report = [&](const std::string& cause) {
                problems_.error(subjectOf(group),
                                fmt::format("Position {}, ({}, {}), {}.", i + 1, group.at[i].x, group.at[i].y, cause));
            };
            std::string why_not;
            const std::optional<Place> place =
                standingPlace(building_, storey, group.at[i] - building_.origin, why_not);
            if (!place) {
                report(why_not);
                continue;
            }
            const Vec3 feet = raised(place->at, floorHeight(building_.cells[place->cell], place->at));
            Index other = kNone;
            given_.forEachNear(feet, kBodyRadiusM / 2, 1,
                               [&other](Index earlier) { other = std::min(other, earlier); });
            if (other != kNone) {
                report(fmt::format("is taken by position {} of group '{}'", occupants_[other].number + 1,
                                   input_.groups[occupants_[other].group].id));
                continue;
            }
            given_.add(occupants_.size(), feet);
            taken_[place->cell].push_back(place->at);
            add(g, i, *place);
        }
    }

    /// Returns the cells of a group's rooms, apart from the dead space behind a stair.
    std::set<Index> cellsOf(const Group& group) const {
        std::set<Index> cells;
        for (const std::string& id : group.rooms) {
            const Index room = indexOf(building_.rooms, id);
            if (room == kNone) {
                return {};
            }
            const std::vector<Index>& parts = building_.rooms[room].cells;
            std::ranges::copy_if(parts, std::inserter(cells, cells.end()),
                                 [this](Index cell) { return building_.cells[cell].pocket != Pocket::BehindStair; });
            if (parts.empty()) {
                problems_.error(subjectOf(group), fmt::format("Room '{}' has no floor to stand on.", id));
            }
        }
        return cells;
    }

    /// Shares a group among its rooms in proportion to their floor area, to within one person.
    void shareOutRooms(Index g) {
        const Group& group = input_.groups[g];
        const std::set<Index> cells = cellsOf(group);
        std::map<double, Index> cell_by_running_area;
        double total_m2 = 0;
        for (const Index cell : cells) {
            const double area_m2 = rooms_.try_emplace(cell, building_, cell).first->second.floorAreaM2();
            if (area_m2 > 0) {
                cell_by_running_area[total_m2 += area_m2] = cell;
            }
        }
        if (total_m2 == 0) {
            if (!cells.empty()) {
                problems_.error(subjectOf(group), "Its rooms are too narrow to stand in.");
            }
            return;
        }
        const double offset = randomFor(g, 0).quantile(Purpose::Room);
        for (Index i = 0; i < group.size(); ++i) {
            const double share_m2 = total_m2 * ((static_cast<double>(i) + offset) / static_cast<double>(group.size()));
            unplaced_[cell_by_running_area.lower_bound(share_m2)->second].push_back(occupants_.size());
            add(g, i, {});
        }
    }

    /// Gives each free bedhead to a sleeper, and leaves the others in `members`.
    void assignBeds(Index cell, std::vector<Index>& members) {
        for (const Vec2 bed : building_.rooms[building_.cells[cell].room].beds) {
            const auto sleeper = std::ranges::find_if(
                members, [this](Index member) { return input_.groups[occupants_[member].group].asleep; });
            const std::optional<Place> place =
                contains(building_.cells[cell].floor, bed) ? movedClearOfWalls(building_, {cell, bed}) : std::nullopt;
            if (sleeper != members.end() && place && std::ranges::none_of(taken_[cell], [&place](Vec2 other) {
                    return distance(other, place->at) < 2 * kBodyRadiusM;
                })) {
                occupants_[*sleeper].place = *place;
                taken_[cell].push_back(place->at);
                members.erase(sleeper);
            }
        }
    }

    void arrange(Index cell, const std::vector<Index>& members) {
        std::vector<KeyedRandom> people;
        people.reserve(members.size());
        for (const Index member : members) {
            people.push_back(randomFor(occupants_[member].group, occupants_[member].number));
        }
        if (const std::optional<std::vector<Vec2>> places = rooms_.at(cell).arrange(people, taken_[cell])) {
            for (Index i = 0; i < members.size(); ++i) {
                occupants_[members[i]].place = {cell, (*places)[i]};
            }
            return;
        }
        for (const Index member : members) {
            if (refused_.insert(occupants_[member].group).second) {
                problems_.error(
                    subjectOf(input_.groups[occupants_[member].group]),
                    fmt::format("Room '{}' would hold {} people on {:.1f} m², which is more than can stand there.",
                                building_.rooms[building_.cells[cell].room].id, members.size() + taken_[cell].size(),
                                rooms_.at(cell).floorAreaM2()));
            }
        }
    }

    const PlacementInput& input_;
    const Building& building_;
    Problems& problems_;
    std::vector<Occupant> occupants_;
    PointGrid given_{1};
    /// By cell: the positions already taken, the occupants who still need one, and where they can stand.
    std::map<Index, std::vector<Vec2>> taken_;
    std::map<Index, std::vector<Index>> unplaced_;
    std::map<Index, StandingRoom> rooms_;
    std::set<Index> refused_;
};

}  // namespace

PlacementInput placementInputOf(const Scene& scene, std::shared_ptr<const Building> building) {
    PlacementInput input{.building = std::move(building), .seed = scene.settings.seed};
    for (const Group& group : scene.groups) {
        input.groups.push_back(hasValidFields(group) ? Group{.id = group.id,
                                                             .rooms = group.rooms,
                                                             .count = group.count,
                                                             .storey = group.storey,
                                                             .at = group.at,
                                                             .asleep = group.asleep}
                                                     : Group());
    }
    return input;
}

Placement bake(const PlacementInput& input, Problems& problems) {
    return {Placer(input, problems).run()};
}

People peopleAtStart(const Building& building, std::span<const Occupant> occupants) {
    People people{.minds = std::vector<Mind>(occupants.size()),
                  .cues = std::vector<Cue>(occupants.size()),
                  .agendas = std::vector<Agenda>(occupants.size()),
                  .intents = std::vector<Intent>(occupants.size()),
                  .plans = std::vector<Plan>(occupants.size()),
                  .courses = std::vector<Course>(occupants.size()),
                  .awareness = std::vector<Awareness>(occupants.size()),
                  .exposures = std::vector<Exposure>(occupants.size())};
    for (const Occupant& occupant : occupants) {
        people.bodies.push_back({.place = occupant.place,
                                 .z_m = floorHeight(building.cells[occupant.place.cell], occupant.place.at),
                                 .facing = occupant.facing});
    }
    return people;
}

}  // namespace earshot
