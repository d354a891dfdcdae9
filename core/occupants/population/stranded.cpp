#include "core/occupants/population/stranded.h"

#include <map>

#include <fmt/core.h>

namespace earshot {

Problems bake(const StrandedInput& input, Problems& /*problems*/) {
    const Building& building = *input.building;
    Problems warnings;
    std::map<Index, std::pair<Index, Index>> count_and_cell_by_group;
    auto helpers = std::ranges::count(*input.traits, Helping::WheelchairUser, &Traits::helping);
    auto nurses = std::ranges::count(*input.traits, Helping::Patients, &Traits::helping);
    for (const Occupant& occupant : input.placement->occupants) {
        const GroupRouting& routing = input.group_routings[occupant.group];
        if (std::isfinite(routing.unaided->costFromM(occupant.place))) {
            continue;
        }
        const Group& group = input.groups[occupant.group];
        auto& free = nurses > 0 && group.personality.identity == Identity::Patient ? nurses : helpers;
        if (free > 0 && group.wheelchair && std::isfinite(input.exits->costFromM(occupant.place))) {
            --free;
        } else {
            ++count_and_cell_by_group.try_emplace(occupant.group, 0, occupant.place.cell).first->second.first;
        }
    }
    for (const auto& [group, stranded] : count_and_cell_by_group) {
        const Cell& cell = building.cells[stranded.second];
        const std::string& where = cell.room != kNone ? building.rooms[cell.room].id : building.stairs[cell.stair].id;
        warnings.warn(
            subjectOf(input.groups[group]),
            fmt::format("{} of its people would have no route to an exit that they may use{}, the first in '{}'.{}",
                        stranded.first, input.groups[group].wheelchair ? " without help" : "", where,
                        input.do_doors_change ? " That is with the doors as drawn." : ""));
    }
    for (Index group = 0; group < input.group_routings.size(); ++group) {
        for (const Index point : input.group_routings[group].via) {
            const Approach* spot = input.places->points[point].get();
            if (spot != nullptr && !std::isfinite(input.group_routings[group].unaided->costFromM(
                                       {spot->cell, spot->spot.value_or(Vec2{})}))) {
                warnings.warn(
                    subjectOf(input.groups[group]),
                    fmt::format("Its waypoint '{}' is on no route out. Those who cannot reach it leave it out.",
                                input.points[point].id));
            }
        }
    }
    return warnings;
}

}  // namespace earshot
