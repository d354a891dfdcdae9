#include "core/assessment/escape/room_classification.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "core/assessment/detection/escape_routes.h"
#include "core/assessment/escape/joined_sets.h"
#include "core/base/letter_case.h"
#include "core/geometry/shape.h"
#include "core/project/catalogue_use.h"
#include "core/project/schema/walk.h"

namespace earshot {
namespace {

constexpr std::string_view kBedroomUse = "bedroom";
constexpr std::string_view kWardUse = "ward";

const LoadCategory* categoryNamed(const EscapeRules& rules, std::string_view name) {
    const auto found = std::ranges::find_if(
        rules.categories, [name](const LoadCategory& category) { return std::ranges::count(category.uses, name) > 0; });
    return found != rules.categories.end() ? &*found : findEntry(rules.categories, name);
}

double floorAreaOfM2(const Room& room) {
    if (room.holes.empty() && room.voids.empty()) {
        return std::abs(signedArea(room.outline));
    }
    return Shape(room.outline).minus(Shape::unionOf(room.holes)).minus(Shape::unionOf(room.voids)).area();
}

/// Returns the sets of rooms that doors join, either on one storey or, with the stairs, throughout a building.
std::vector<std::vector<Index>> connectedRooms(const Building& building, bool crosses_stairs) {
    boost::disjoint_sets_with_storage<> areas(areaCount(building));
    for (const Portal& portal : building.portals) {
        if (portal.right != kNone && (crosses_stairs || stairAtPortal(building, portal) == kNone)) {
            areas.union_set(areaOfCell(building, portal.left), areaOfCell(building, portal.right));
        }
    }
    std::vector<std::vector<Index>> sets = membersOfSets(areas, areaCount(building));
    for (std::vector<Index>& set : sets) {
        std::erase_if(set, [&building](Index area) { return area >= building.rooms.size(); });
    }
    return sets;
}

class RoomClassifier {
public:
    explicit RoomClassifier(const EscapeInput& input)
        : input_(input), rules_(input.rules), building_(input.building()), catalogue_{.uses = input.uses} {}

    std::vector<RoomClassification> classify() {
        for (Index room = 0; room < building_.rooms.size(); ++room) {
            rooms_.push_back(byUse(room));
        }
        for (const std::vector<Index>& rooms : connectedRooms(building_, true)) {
            applyBuilding(rooms);
        }
        for (const std::vector<Index>& rooms : connectedRooms(building_, false)) {
            applyStorey(rooms);
        }
        return std::move(rooms_);
    }

private:
    const OccupancyGroup* groupNamed(const std::string& name) const { return findEntry(rules_.groups, name); }

    const LoadCategory& categoryOf(Index room, const UseEntry& use, bool is_sleeping) const {
        const Room& drawn = input_.drawnRoom(room);
        if (!drawn.load_category.empty()) {
            const LoadCategory* stated = categoryNamed(rules_, drawn.load_category);
            if (stated == nullptr) {
                throw InputError(
                    subjectOf(drawn),
                    fmt::format("The escape rules '{}' have no load category '{}'. They have {}.", rules_.id,
                                drawn.load_category, fmt::join(idsIn(ConstValue(rules_)["categories"]), ", ")));
            }
            return *stated;
        }
        // A room of no particular use in which people sleep is a bedroom.
        const LoadCategory* named = categoryNamed(rules_, lowerText(drawn.use));
        if (is_sleeping && use.id == kDefaultUse && (named == nullptr || drawn.use == kDefaultUse)) {
            named = categoryNamed(rules_, kBedroomUse);
        }
        named = named != nullptr ? named : categoryNamed(rules_, use.id);
        named = named != nullptr || !use.sleeping ? named : categoryNamed(rules_, kBedroomUse);
        // Only a bedroom becomes a ward, since a room of another use may have a greater load than a ward's.
        if (const LoadCategory* ward = categoryNamed(rules_, kWardUse);
            ward != nullptr && input_.has_patients[room] && named == categoryNamed(rules_, kBedroomUse)) {
            return *ward;
        }
        return named != nullptr ? *named : rules_.categories.front();
    }

    RoomClassification byUse(Index room) const {
        const Room& drawn = input_.drawnRoom(room);
        const UseEntry& use = useOf(drawn, catalogue_);
        const bool is_sleeping = use.sleeping || !drawn.beds.empty() || input_.has_sleepers[room];
        const LoadCategory& category = categoryOf(room, use, is_sleeping);
        return {.category = &category,
                .area_m2 = floorAreaOfM2(drawn),
                .is_entered = use.occupied,
                .is_sleeping = is_sleeping,
                .is_through_route = category.is_through_route && !drawn.is_private,
                .continues_corridor =
                    !rules_.corridors_are_continuous || category.is_circulation || neighboursOf(room).size() > 2,
                .suite = room};
    }

    /// Returns the groups that have a large share of some rooms, or that govern their corridors whatever their share.
    std::vector<const OccupancyGroup*> mainGroupsOf(const std::vector<Index>& rooms) const {
        std::map<const OccupancyGroup*, double> areas_m2;
        double total_m2 = 0;
        for (const Index room : rooms) {
            if (const OccupancyGroup* group = groupNamed(rooms_[room].category->group)) {
                areas_m2[group] += rooms_[room].area_m2;
                total_m2 += rooms_[room].area_m2;
            }
        }
        double largest_m2 = 0;
        for (const auto& [group, area_m2] : areas_m2) {
            largest_m2 = std::max(largest_m2, area_m2);
        }
        std::vector<const OccupancyGroup*> groups;
        for (const auto& [group, area_m2] : areas_m2) {
            if (area_m2 >= std::min(largest_m2, rules_.main_group_share * total_m2) || !group->corridor_group.empty() ||
                !group->building_group.empty()) {
                groups.push_back(group);
            }
        }
        return groups;
    }

    void applyBuilding(const std::vector<Index>& rooms) {
        std::vector<const OccupancyGroup*> groups = mainGroupsOf(rooms);
        if (groups.empty()) {
            groups.push_back(groupNamed(rules_.categories.front().group));
        }
        for (const Index room : rooms) {
            rooms_[room].main_groups = groups;
            for (const OccupancyGroup* group : groups) {
                if (const OccupancyGroup* throughout = groupNamed(group->building_group)) {
                    rooms_[room].limits.include(*throughout, input_.is_sprinklered);
                }
            }
        }
    }

    /// Returns the factor of the category with the most area among some rooms, if it is one of the gross area.
    std::optional<double> grossFactorOf(const std::vector<Index>& rooms) const {
        std::map<const LoadCategory*, double> areas_m2;
        for (const Index room : rooms) {
            if (rooms_[room].category->m2_per_person) {
                areas_m2[rooms_[room].category] += rooms_[room].area_m2;
            }
        }
        const auto largest = std::ranges::max_element(areas_m2, {}, [](const auto& entry) { return entry.second; });
        return largest != areas_m2.end() && largest->first->is_gross ? largest->first->m2_per_person : std::nullopt;
    }

    /// Returns the rooms that a room opens into. The outdoors and the stairs are together kNone.
    std::set<Index> neighboursOf(Index room) const {
        std::set<Index> neighbours;
        forEachPortalOfRoom(building_, room, [&](Index /*portal*/, Index beyond) { neighbours.insert(beyond); });
        return neighbours;
    }

    /// Returns the sleeping room that is a room's only neighbour, or else the room itself.
    Index suiteOf(Index room) const {
        const std::set<Index> neighbours = neighboursOf(room);
        const Index only = neighbours.size() == 1 ? *neighbours.begin() : kNone;
        return only != kNone && rooms_[only].is_sleeping && !rooms_[room].category->is_circulation ? only : room;
    }

    void setLimits(Index index) {
        RoomClassification& room = rooms_[index];
        room.suite = suiteOf(index);
        bool has_group = false;
        for (const Index member : {index, room.suite}) {
            if (const OccupancyGroup* group = groupNamed(rooms_[member].category->group)) {
                GroupLimits& limits = room.limits;
                limits.include(*group, input_.is_sprinklered);
                limits.room_travel_m = std::min(limits.room_travel_m, group->room_travel_m.value_or(kInfinity));
                limits.room_common_path_m =
                    std::min(limits.room_common_path_m, group->room_common_path_m.value_or(kInfinity));
                has_group = true;
            }
        }
        for (const OccupancyGroup* group : room.main_groups) {
            const OccupancyGroup* of_corridors =
                room.category->is_circulation ? groupNamed(group->corridor_group) : nullptr;
            if (!has_group) {
                room.limits.include(of_corridors != nullptr ? *of_corridors : *group, input_.is_sprinklered);
            }
        }
    }

    void setLoad(Index index, std::optional<double> gross_m2_per_person) {
        // An area that is a whole number of factors must not gain a person by rounding.
        constexpr double kRoundingPersons = 1e-6;
        RoomClassification& room = rooms_[index];
        const Room& drawn = input_.drawnRoom(index);
        const std::optional<double> shared = room.category->is_in_gross_area ? gross_m2_per_person : std::nullopt;
        const double by_area = room.area_m2 / room.category->m2_per_person.value_or(shared.value_or(kInfinity));
        const double persons = std::max(std::ceil(by_area - kRoundingPersons), static_cast<double>(drawn.beds.size()));
        room.occupant_load = drawn.occupant_load.value_or(static_cast<int>(std::min<double>(persons, kMaxPeople)));
        room.occupants = std::max(room.occupant_load, input_.people[index]);
        room.is_entered = room.is_entered || room.occupants > 0;
    }

    void applyStorey(const std::vector<Index>& rooms) {
        const std::vector<const OccupancyGroup*> groups = mainGroupsOf(rooms);
        const std::optional<double> gross_m2_per_person = grossFactorOf(rooms);
        for (const Index room : rooms) {
            if (!groups.empty()) {
                rooms_[room].main_groups = groups;
            }
            setLimits(room);
            setLoad(room, gross_m2_per_person);
        }
    }

    const EscapeInput& input_;
    const EscapeRules& rules_;
    const Building& building_;
    Catalogue catalogue_;
    std::vector<RoomClassification> rooms_;
};

}  // namespace

void GroupLimits::include(const OccupancyGroup& group, bool is_sprinklered) {
    const DistanceLimits& own = is_sprinklered && group.sprinklered ? *group.sprinklered : group.limits;
    travel_m = std::min(travel_m, own.travel_m);
    common_path_m = std::min(common_path_m, own.common_path_m);
    small_load_common_path_m =
        std::min(small_load_common_path_m, own.small_load_common_path_m.value_or(own.common_path_m));
    dead_end_m = std::min(dead_end_m, own.dead_end_m.value_or(kInfinity));
    single_exit_travel_m = std::min(single_exit_travel_m, own.single_exit_travel_m.value_or(kInfinity));
    single_exit_occupants = std::min(single_exit_occupants, group.single_exit_occupants);
    least_stair_width_m = std::max(least_stair_width_m, group.least_stair_width_m);
}

std::vector<RoomClassification> classifyRooms(const EscapeInput& input) {
    return RoomClassifier(input).classify();
}

}  // namespace earshot
