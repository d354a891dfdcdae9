#include "core/simulation/doorways.h"

#include <utility>

#include "core/building/capacity.h"

namespace earshot {

void Doorways::operate(Index portal, DoorState state, Tick tick) {
    if (std::exchange(states[portal], state) != state) {
        operations.push_back({tick, portal, state});
        is_up_to_date_ = false;
    }
}

void Doorways::pass(const Building& building, const DoorPlan& plan, Index portal, Tick tick) {
    if (!building.portals[portal].has_leaf || states[portal] != DoorState::Shut) {
        return;
    }
    if (!plan.behaviours[portal].is_self_closing) {
        operate(portal, DoorState::Open, tick);
    } else if (std::ranges::count(swinging, portal) == 0) {
        swinging.push_back(portal);
        is_up_to_date_ = false;
    }
}

void Doorways::follow(const DoorPlan& plan, Tick tick) {
    // An assumption; docs/fire.md lists it.
    constexpr Tick kSwingTicks = 3 * kTicksPerSecond;
    for (const DoorEvent& change : std::ranges::equal_range(plan.changes, tick, {}, &DoorEvent::tick)) {
        states[change.portal] = change.state;
        is_up_to_date_ = false;
    }
    if (std::erase_if(swinging, [&](Index portal) { return tick - uses[portal].last > kSwingTicks; }) > 0) {
        is_up_to_date_ = false;
    }
}

void Doorways::adopt(const DoorPlan& plan, Tick tick) {
    states = plan.statesAt(tick, operations);
    uses.resize(states.size());
    is_up_to_date_ = false;
}

void Doorways::updateOpenDoors(const Building& building, Tick tick) {
    if (std::exchange(is_up_to_date_, true)) {
        return;
    }
    has_barred = has_barred || std::ranges::any_of(states, isImpassable);
    const OpenDoors standing = openDoorsOf(building, states);
    changed = std::exchange(standing_open, standing) != standing ? tick : changed;
    std::vector<DoorState> now = states;
    for (const Index portal : swinging) {
        now[portal] = DoorState::Open;
    }
    open_now = openDoorsOf(building, now);
}

bool admit(PortalUse& use, const Portal& portal, double time_s) {
    // A little unused capacity carries over, so that the moment that the next person takes to step up is not lost.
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
