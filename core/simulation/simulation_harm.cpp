// The stage of a step in which debris falls, triggers act and people jump; and what becomes of those who are spent.

#include "core/simulation/simulation.h"
#include "core/simulation/upheaval.h"

namespace earshot {

void Simulation::hurt(Index person, double harm, Blow blow) {
    strike(state_, person, harm, blow);
    fellIfSpent(person);
}

bool Simulation::jump(Index person, Index railing) {
    const bool has_jumped = leap(*world_, state_, person, railing);
    fellIfSpent(person);
    return has_jumped;
}

void Simulation::fellIfSpent(Index person) {
    People& people = state_.people;
    Mind& mind = people.minds[person];
    if (mind.status >= Status::Out || people.exposures[person].life(world_->traits[person].co_tolerance) > 0) {
        return;
    }
    // A parent with other children, or a nurse, finds out for themselves.
    if (std::ranges::count(staff_, person) + std::ranges::count(staff_, mind.partner) > 0) {
        duties().release(person);
    }
    lingering_ -= mind.start == kNever ? 1U : 0U;
    mind.status = Status::Incapacitated;
    mind.collapsed = state_.tick;
    mind.intent = {};
    Body& body = people.bodies[person];
    body.is_down = true;
    body.is_queuing = false;
    body.velocity_mps = {};
    people.plans[person].route = nullptr;
    people.courses[person] = {.is_rooted = true};
    falls_.push_back({state_.tick, person, Status::Incapacitated});
    ++state_.incapacitated;
}

void Simulation::fellThoseJustStruck() {
    for (const BlowTaken& one : std::ranges::equal_range(state_.strikes, state_.tick, {}, &BlowTaken::tick)) {
        fellIfSpent(one.person);
    }
}

void Simulation::upheave() {
    dropDebris(*world_, state_);
    fellThoseJustStruck();
    if (fireTriggers(*world_, state_)) {
        fellThoseJustStruck();
        changeDoors(true);
    }
    for (const Index person : reckless_) {
        const Mind& mind = state_.people.minds[person];
        const Plan& plan = state_.people.plans[person];
        if (mind.intent.task == Task::Jump && mind.jumped == kNever && plan.isDoneWith(mind.intent) &&
            plan.has_arrived) {
            jump(person, mind.intent.target);
        }
    }
}

}  // namespace earshot
