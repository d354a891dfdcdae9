#include "core/assessment/egress/timeline.h"

#include <algorithm>

namespace earshot {

std::vector<Headcount> timelineOf(std::span<const Event> events) {
    // A person is out at the end of a step and aware at its start, so one step's events hold two ticks.
    std::vector<Event> ordered(events.begin(), events.end());
    std::ranges::sort(ordered, {}, &Event::tick);
    std::vector<Headcount> timeline(1);
    for (const Event& event : ordered) {
        if (event.became != Status::Aware && event.became != Status::Out) {
            continue;
        }
        if (event.tick != timeline.back().tick) {
            timeline.push_back({event.tick, timeline.back().aware, timeline.back().out});
        }
        ++(event.became == Status::Aware ? timeline.back().aware : timeline.back().out);
    }
    return timeline;
}

}  // namespace earshot
