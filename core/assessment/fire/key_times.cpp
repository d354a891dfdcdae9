#include "core/assessment/fire/key_times.h"

#include <fmt/core.h>

#include "core/simulation/simulation.h"

namespace earshot {
namespace {

/// Returns the events of a finished run that fall within it, by their whole seconds.
std::map<Tick, std::string> keyEventsOf(const World& world, const State& state) {
    constexpr Index kMostUntenable = 2;
    std::map<Tick, std::string> events;
    const auto add = [&](double time_s, const std::string& event) {
        if (time_s <= toSeconds(state.tick)) {
            events.try_emplace(toTicks(std::ceil(time_s)), event);
        }
    };
    const std::vector<FireEvent> devices = fireEventsOf(state);
    if (const auto first = std::ranges::find(devices, "operates", &FireEvent::what); first != devices.end()) {
        add(first->time_s.value_or(0), fmt::format("the {} '{}' operates", first->subject.kind, first->subject.id));
    }
    std::vector<RoomMargin> rooms = roomMarginsOf(world, state);
    std::ranges::stable_sort(rooms, {}, [](const RoomMargin& room) { return room.aset_s.value_or(kInfinity); });
    for (const RoomMargin& room : std::span(rooms).first(std::min(rooms.size(), kMostUntenable))) {
        add(room.aset_s.value_or(kInfinity), fmt::format("'{}' becomes untenable", room.id));
    }
    const bool is_cleared =
        std::ranges::all_of(rooms, [](const RoomMargin& room) { return room.runs_never_left == 0; });
    const auto last = std::ranges::max_element(rooms, {}, &RoomMargin::rset_s);
    if (is_cleared && last != rooms.end() && last->rset_s) {
        add(last->rset_s.value_or(0), "the last person is outside or in a place of safety");
    } else {
        add(std::floor(toSeconds(state.tick)), "the run ends");
    }
    return events;
}

}  // namespace

std::vector<SmokeAtKeyTime> smokeAtKeyTimes(const std::shared_ptr<const World>& world, const Threads& threads,
                                            const std::stop_token& cancelled) {
    auto course = std::make_shared<FireForecast>(world);
    Simulation run(world);
    while (!run.isFinished() && !cancelled.stop_requested()) {
        if (run.state().tick % kTicksPerSecond == 0) {
            course->smoke_fields.push_back(run.state().fire.smoke_field);
        }
        run.step(threads, cancelled);
    }
    course->state = run.state();
    std::vector<SmokeAtKeyTime> maps;
    FireMapper mapper;
    for (auto& [tick, event] : keyEventsOf(*world, course->state)) {
        maps.push_back({std::move(event), mapper.map(FireMapKind::Visibility, FireHistory(course), tick, cancelled)});
    }
    return cancelled.stop_requested() ? std::vector<SmokeAtKeyTime>() : maps;
}

}  // namespace earshot
