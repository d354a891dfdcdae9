#include "core/assessment/egress/room_tenability.h"

#include <fmt/core.h>

namespace earshot {
namespace {

/// Why the results do not cover an area from the start of the run until this time. Empty if they do.
std::string lackOfDataUntil(const FdsCoverage& coverage, double time_s) {
    // Tenability is evaluated once a second.
    if (time_s < coverage.known_until_s + 1) {
        return coverage.reason;
    }
    return coverage.reason + (coverage.reason.empty() ? "" : " ") + coverage.later_reason;
}

}  // namespace

std::vector<RoomTenability> roomTenabilityOf(const World& world, const State& state) {
    const Building& building = world.building();
    std::vector<RoomTenability> rooms(areaCount(building));
    std::vector<Tick> last_safe(rooms.size(), kNever);
    for (Index person = 0; person < state.people.size(); ++person) {
        const Body& body = state.people.bodies[person];
        const Mind& mind = state.people.minds[person];
        const Index area = areaOfCell(building, body.place.cell);
        if (body.isInside() && mind.safe != kNever && mind.status != Status::Incapacitated &&
            state.fire.untenable[area].since == kNever) {
            last_safe[area] = std::max(last_safe[area], mind.safe);
        } else {
            rooms[area].inside += body.isInside() ? 1U : 0U;
        }
    }
    for (Index area = 0; area < rooms.size(); ++area) {
        RoomTenability& room = rooms[area];
        room.id = areaId(building, area);
        room.is_stair = area >= building.rooms.size();
        room.storey = building
                          .storeys[room.is_stair ? building.stairs[area - building.rooms.size()].bottom
                                                 : building.rooms[area].storey]
                          .id;
        if (const Untenable& untenable = state.fire.untenable[area]; untenable.since != kNever) {
            room.aset_s = toSeconds(untenable.since);
            room.by = untenable.by;
        }
        if (const Tick left = last_safe[area] != kNever ? last_safe[area] : state.fire.last_left[area];
            room.inside == 0 && left != kNever) {
            room.rset_s = toSeconds(left);
        }
        if (!world.hazards->fds_coverage.empty()) {
            room.no_data = lackOfDataUntil(world.hazards->fds_coverage[area],
                                           room.aset_s.value_or(toSeconds(state.fire.evaluated_until)));
        }
    }
    return rooms;
}

std::vector<RoomTenability> roomsWithoutData(const World& world, const State& state) {
    std::vector<RoomTenability> rooms = roomTenabilityOf(world, state);
    std::erase_if(rooms, [](const RoomTenability& room) { return room.no_data.empty(); });
    return rooms;
}

std::string detectionText(const State& state) {
    const Detection& detection = state.detection();
    if (detection.tick == kNever) {
        return "by no detector or call point, so the alarms are silent";
    }
    return fmt::format("at {:.1f} s, {}{}", toSeconds(detection.tick),
                       detection.by ? "by " + toText(*detection.by) : "as the settings give",
                       detection.person != kNone ? fmt::format(", pressed by person {}", detection.person + 1) : "");
}

}  // namespace earshot
