#include "core/occupants/tasks/duties.h"

#include <utility>

#include "core/occupants/tasks/partners.h"

namespace earshot {
namespace {

/// The person nearest to `from` among those wanted, or kNone. A metre of height counts as five on the level.
template <class Wanted>
Index nearestPerson(const People& people, Vec3 from, const Wanted& is_wanted) {
    std::pair<double, Index> nearest{kInfinity, kNone};
    for (Index other = 0; other < people.size(); ++other) {
        if (const Body& body = people.bodies[other]; body.isInside() && !body.is_down && is_wanted(other)) {
            nearest = std::min(nearest, {distance(body.place.at, plan(from)) + 5 * std::abs(body.z_m - from.z), other});
        }
    }
    return nearest.second;
}

}  // namespace

std::span<const Index> Duties::roundOf(Index person) const {
    const std::vector<Index>& rooms = briefs_[traits_[person].group].sweeps;
    const auto first_of = [&](Index number) {
        return (number * rooms.size() + groupOf(person).size() - 1) / groupOf(person).size();
    };
    const Index first = first_of(traits_[person].number);
    return std::span(rooms).subspan(first, first_of(traits_[person].number + 1) - first);
}

bool Duties::hasSpent(Index person, double duration_s) {
    constexpr double kMovedAwayM = 1;
    Mind& mind = people_.minds[person];
    if (mind.until == kNever && people_.plans[person].isDoneWith(mind.intent)) {
        const Place there =
            mind.intent.task == Task::Knock ? mind.intent.place : people_.bodies[mind.intent.target].place;
        if (distance(there.at, mind.intent.place.at) > kMovedAwayM) {
            mind.intent.place = there;
        } else {
            mind.until = tick_ + toTicks(duration_s);
        }
    }
    return mind.until != kNever && tick_ >= mind.until;
}

void Duties::rouse(Index person, Index sleeper) {
    if (needsRousing(sleeper)) {
        cues_[sleeper] = {Sense::Staff, person};
    }
}

// An assumption: a knock reaches those with no more than a light loss, and the lighter half of them if they sleep.
void Duties::knock(Index person, Index room) {
    for (Index other = 0; other < people_.size(); ++other) {
        const Traits& traits = traits_[other];
        if (roomOf(other) == room && traits.hearing <= HearingClass::Light &&
            (!traits.asleep || traits.depth_of_sleep < 0.5)) {
            rouse(person, other);
        }
    }
}

void Duties::lookInRoom(Index person) {
    Mind& mind = people_.minds[person];
    const Index room = roundOf(person)[mind.rooms_swept];
    const Index next = nearestPerson(people_, people_.bodies[person].feet(),
                                     [&](Index other) { return roomOf(other) == room && needsRousing(other); });
    if (next == kNone) {
        ++mind.rooms_swept;
        takeNextDuty(person);
    } else {
        mind.intent = {Task::Rouse, next, people_.bodies[next].place};
        mind.until = kNever;
    }
}

void Duties::takeNextDuty(Index person) {
    Mind& mind = people_.minds[person];
    mind.until = kNever;
    if (const std::span<const Index> rooms = roundOf(person); mind.rooms_swept < rooms.size()) {
        mind.intent = {Task::Knock, rooms[mind.rooms_swept]};
        return;
    }
    const auto needs_help = [this](Index other) {
        return groupOf(other).wheelchair && people_.minds[other].partner == kNone &&
               (people_.plans[other].needs_help ||
                !std::isfinite(briefs_[traits_[other].group].unaided->costFromM(people_.bodies[other].place)));
    };
    mind.partner = groupOf(person).assists ? nearestPerson(people_, people_.bodies[person].feet(), needs_help) : kNone;
    if (mind.partner == kNone) {
        mind.is_on_duty = false;
        return;
    }
    people_.minds[mind.partner].partner = person;
    mind.intent = {Task::Fetch, mind.partner, people_.bodies[mind.partner].place};
}

void Duties::fetch(Index person) {
    Mind& mind = people_.minds[person];
    Mind& helped = people_.minds[mind.partner];
    const bool is_ready = hasSpent(person, groupOf(person).assist_s);
    if (mind.until != kNever) {
        rouse(person, mind.partner);
        helped.is_on_duty = true;
        helped.intent = {};
    }
    if (is_ready && helped.status == Status::Leaving) {
        mind.is_escorted = mind.is_helping = helped.is_escorted = true;
        mind.intent = helped.intent = {Task::Leave};
        // Stairs are open to them now, so their old plan is void.
        people_.plans[mind.partner].intent = {};
        people_.courses[mind.partner].is_cruising = false;
    }
}

// Both take the same exit, and whichever is ahead waits for the other.
void Duties::escort(Index person) {
    Mind& mind = people_.minds[person];
    if (const std::shared_ptr<const Route>& route = people_.plans[mind.partner].route) {
        mind.intent.target = route->exit;
    }
    const bool are_inside = people_.bodies[person].isInside() && people_.bodies[mind.partner].isInside();
    mind.waits_for_partner = are_inside && isTooFarAhead(people_, person, mind.partner);
    people_.minds[mind.partner].waits_for_partner = are_inside && isTooFarAhead(people_, mind.partner, person);
}

void Duties::release(Index person) {
    const Index partner = people_.minds[person].partner;
    for (const Index one : {person, partner}) {
        if (one != kNone) {
            setFree(people_, one);
        }
    }
}

void Duties::carryOut(Index person) {
    Mind& mind = people_.minds[person];
    if (mind.is_escorted) {
        if (groupOf(person).assists) {
            escort(person);
        }
        return;
    }
    if (!mind.is_on_duty || mind.status != Status::Leaving ||
        (groupOf(person).wheelchair && mind.partner != kNone && mind.intent.task == Task::Stay)) {
        return;
    }
    const Intent intent = mind.intent;
    const bool is_stopped = people_.plans[person].intent == intent && people_.plans[person].has_no_route;
    if (intent.task == Task::Fetch && (is_stopped || !people_.bodies[mind.partner].isInside())) {
        people_.minds[std::exchange(mind.partner, kNone)].partner = kNone;
        mind.is_on_duty = false;
    } else if (intent.task == Task::Fetch) {
        fetch(person);
    } else if (intent.task != Task::Knock && intent.task != Task::Rouse) {
        takeNextDuty(person);
    } else if (is_stopped) {
        ++mind.rooms_swept;
        takeNextDuty(person);
    } else if (intent.task == Task::Rouse && !needsRousing(intent.target)) {
        lookInRoom(person);
    } else if (hasSpent(person, groupOf(person).knock_s)) {
        intent.task == Task::Knock ? knock(person, intent.target) : rouse(person, intent.target);
        lookInRoom(person);
    }
}

}  // namespace earshot
