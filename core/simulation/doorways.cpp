#include "core/simulation/doorways.h"

#include <map>
#include <set>

#include "core/building/capacity.h"

namespace earshot {

DoorState doorStateAt(const Scene& scene, const Door& door, Tick tick, std::span<const Firing> firings) {
    const auto holds_still = [&](Tick since) {
        return since != kNever && since <= tick && std::ranges::none_of(door.changes, [&](const DoorChange& change) {
                   return toTicks(change.at_s) > since && toTicks(change.at_s) <= tick;
               });
    };
    Tick jammed = kNever;
    for (const Earthquake& earthquake : scene.earthquakes) {
        const Tick since = earthquake.damageTick();
        // A door that is drawn locked may have been freed by then.
        const bool is_closed = door.stateAt(since) == DoorState::Shut || door.stateAt(since) == DoorState::Locked;
        if (std::ranges::count(earthquake.jams, door.id) > 0 && holds_still(since) && is_closed) {
            jammed = std::max(jammed, since);
        }
    }
    const DoorState state = jammed != kNever ? DoorState::Locked : door.stateAt(tick);
    const bool is_freed = std::ranges::any_of(firings, [&](const Firing& firing) {
        return !firing.is_repeat && firing.trigger < scene.triggers.size() &&
               scene.triggers[firing.trigger].unlocks == door.id && firing.tick >= jammed && holds_still(firing.tick);
    });
    return state == DoorState::Locked && is_freed ? DoorState::Shut : state;
}

std::vector<DoorState> doorStatesAt(const Scene& scene, const Building& building, Tick tick,
                                    std::span<const Firing> firings) {
    std::map<std::string_view, DoorState> by_id;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            by_id.emplace(door.id, doorStateAt(scene, door, tick, firings));
        }
    }
    std::vector<DoorState> states(building.portals.size());
    std::ranges::transform(building.portals, states.begin(), [&by_id](const Portal& portal) {
        return portal.kind == PortalKind::Stair ? DoorState::Open : by_id[portal.id];
    });
    return states;
}

std::vector<Tick> ticksOfDoorChanges(const Scene& scene) {
    std::set<Tick> ticks;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            for (const DoorChange& change : door.changes) {
                if (kTimeRangeS.holds(change.at_s)) {
                    ticks.insert(toTicks(change.at_s));
                }
            }
        }
    }
    for (const Earthquake& earthquake : scene.earthquakes) {
        if (!earthquake.jams.empty()) {
            ticks.insert(earthquake.damageTick());
        }
    }
    return {ticks.begin(), ticks.end()};
}

bool admit(PortalUse& use, const Portal& portal, double time_s) {
    // A door may save up a little, so that the moment that the next person takes to step up is not lost to it.
    constexpr double kSavedS = 0.25;
    const double rate_per_s = capacityPerS(portal, Flow::Design);
    use.allowance = std::min(use.allowance + rate_per_s * (time_s - use.allowance_at_s), 1 + rate_per_s * kSavedS);
    use.allowance_at_s = time_s;
    if (use.allowance < 1) {
        return false;
    }
    --use.allowance;
    return true;
}

void countCrossing(PortalUse& use, const Crossing& crossing) {
    ++(crossing.is_forward ? use.forward : use.backward);
    use.first = use.first == kNever ? crossing.tick : use.first;
    use.last = crossing.tick;
}

}  // namespace earshot
