#include "core/assessment/coverage/short_readings.h"

#include <fmt/core.h>

#include "core/assessment/sound/comparison.h"

namespace earshot {
namespace {

double requiredAtDba(const CoverageRequirements& requirements, const AirPoint& meter) {
    constexpr double kPillowReachM = 0.5;
    const auto room = std::ranges::find_if(requirements.rooms, [&meter](const RoomRequirements& one) {
        return std::ranges::count(one.spaces, meter.space) > 0;
    });
    if (room == requirements.rooms.end()) {
        return -kInfinity;
    }
    const bool is_pillow = std::ranges::any_of(room->points, [&meter](const CheckPoint& point) {
        return point.is_pillow && distance(plan(point.ear.place.at), plan(meter.at)) <= kPillowReachM;
    });
    return room->requiredAtDba({.is_pillow = is_pillow});
}

}  // namespace

Problems shortReadingsOf(const World& world, const CoverageRequirements& requirements) {
    Problems problems;
    for (const Reading& reading : world.scene.readings) {
        const Index storey = world.scene.findStorey(reading.storey);
        if (storey == kNone || !isInRange(reading.at)) {
            continue;
        }
        try {
            const double required_dba =
                requiredAtDba(requirements, listeningPoint(world, storey, raised(reading.at, reading.height_m)));
            if (reading.level_dba < required_dba) {
                problems.warn(subjectOf(reading), fmt::format("It measured {:g} dBA, where {:.1f} is required.",
                                                              reading.level_dba, required_dba));
            }
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): compareReadings() reports a point in no room.
        }
    }
    return problems;
}

}  // namespace earshot
