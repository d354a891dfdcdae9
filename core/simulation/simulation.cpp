#include "core/simulation/simulation.h"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <utility>

#include "core/occupants/decision/decision.h"
#include "core/occupants/movement/constraint.h"
#include "core/occupants/perception/smoke_ahead.h"
#include "core/simulation/feelings.h"
#include "core/simulation/upheaval.h"

namespace earshot {
namespace {

/// Calls `visit` for each person with a mark. Few have one, so eight are looked at together.
template <class Visit>
void forEachMarked(const std::vector<std::uint8_t>& marks, std::uint8_t mark, const Visit& visit) {
    for (Index first = 0; first < marks.size(); first += sizeof(std::uint64_t)) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &marks[first], sizeof eight);
        for (Index i = first; (eight & (mark * 0x0101010101010101U)) != 0 && i < first + sizeof eight; ++i) {
            if ((marks[i] & mark) != 0) {
                visit(i);
            }
        }
    }
}

}  // namespace

Simulation::Simulation(std::shared_ptr<const World> world, Kernel kernel)
    : world_(std::move(world)),
      kernel_(kernel),
      state_{.people = peopleAtStart(world_->building(), world_->placement->occupants)},
      has_errors_(world_->problems.hasErrors()),
      lingering_(state_.people.size()),
      neighbourhood_(state_.people.size()),
      marks_((state_.people.size() + 7) / 8 * 8),
      cues_(state_.people.size()),
      impressions_(state_.people.size()),
      way_cues_(state_.people.size()),
      passages_(state_.people.size()) {
    state_.doors = {doorStatesAt(world_->scene, world_->building(), kNever),
                    std::vector<PortalUse>(world_->building().portals.size())};
    fire_watch_.attach(*world_, state_);
    state_.people.feelings.resize(world_->scene.settings.emotion ? state_.people.size() : 0);
    state_.people.outings.resize(world_->outdoors ? state_.people.size() : 0);
    layFirstTerrain(*world_, state_);
    castRoles();
    care_ = has_errors_ ? Care() : Care(world_->scene, world_->traits);
    for (Index i = 0; i < state_.people.size(); ++i) {
        const Traits& traits = world_->traits[i];
        if (Duties::areGivenTo(world_->scene.groups[traits.group]) && traits.temper.complies) {
            staff_.push_back(i);
            state_.people.minds[i].is_on_duty = true;
        }
    }
}

void Simulation::castRoles() {
    reckless_.clear();
    for (Index i = 0; i < state_.people.size(); ++i) {
        const Traits& traits = world_->traits[i];
        needs_lookout_ = needs_lookout_ || traits.role == Role::Follower ||
                         world_->scene.groups[traits.group].knowledge == Familiarity::Partial;
        if (traits.temper.disposition == Disposition::Reckless || state_.people.minds[i].intent.task == Task::Jump) {
            reckless_.push_back(i);
        }
    }
}

// In an empty building, the smoke is all that there is to watch.
bool Simulation::isEveryoneSettled() const {
    const auto is_bound_for_safety = [this](const Body& body) {
        return !body.isInside() && !body.is_at_rest && world_->leadsToSafety(body.exit);
    };
    return state_.out + state_.incapacitated == state_.people.size() &&
           std::ranges::none_of(state_.people.bodies, is_bound_for_safety) &&
           (state_.people.size() > 0 || !world_->scene.hasSmoke());
}

bool Simulation::isFinished() const {
    const Settings& settings = world_->scene.settings;
    return has_errors_ || isEveryoneSettled() || state_.tick >= toTicks(settings.timeLimitS()) ||
           (state_.is_steady && !settings.duration_s);
}

const std::vector<Event>& Simulation::step(const Threads& threads) {
    // Each parallel stage reads what earlier ones left and writes only its own person's slot.
    changeDoors(false);
    upheave();
    fire_watch_.advance(*world_, state_);
    const World& now = world_->at(state_.tick);
    const Atmosphere air(*world_->hazards, state_.fire.haze.get(), state_.tick);
    const Surroundings around{world_->scene, now.building(), now.site->sight, *world_->places, state_.doors.states,
                              air,           state_.people,  world_->traits,  state_.tick};
    dose(threads, air);
    listen(threads);
    feelShaking();
    sense(threads, around);
    look(threads, around);
    if (!state_.people.feelings.empty()) {
        stirFeelings(state_, onlookers_, around, threads);
    }
    for (const Index person : staff_) {
        duties().carryOut(person);
    }
    care_.carryOut({world_->scene, world_->traits, state_.people, cues_, state_.player, state_.tick});
    crossings_.clear();
    const int steps = world_->scene.settings.steps_per_tick;
    for (int i = 0; i < steps; ++i) {
        const bool will_search = state_.tick >= next_search_;
        setCourses(threads, i == 0, will_search);
        if (std::ranges::none_of(marks_, [](std::uint8_t marks) { return (marks & Astir) != 0; })) {
            break;
        }
        if (will_search) {
            neighbourhood_.findAll(floors(), state_.doors.states, state_.people, threads);
            next_search_ = state_.tick + kThinkingPeriod;
        }
        move(threads, kStepS / steps);
        passDoors(toSeconds(state_.tick) + kStepS * (i + 1) / steps);
    }
    if (state_.player != kNone && !state_.people.bodies[state_.player].is_down) {
        state_.people.bodies[state_.player].facing = controls_.facing;
    }
    record();
    ++state_.tick;
    is_new_world_ = false;
    steady_state_.update(*world_, state_);
    if (isFinished()) {
        fire_watch_.project(*world_, state_);
    }
    return events_;
}

void Simulation::handOver(Index person) {
    duties().release(person);
    std::erase(staff_, person);
    state_.player = person;
    state_.exploratory = true;
    state_.people.plans[person] = {};
    controls_ = {.facing = state_.people.bodies[person].facing};
}

void Simulation::feelShaking() {
    if (std::ranges::count(world_->scene.earthquakes, state_.tick, &Earthquake::startTick) == 0) {
        return;
    }
    for (Index i = 0; i < state_.people.size(); ++i) {
        if (state_.people.minds[i].status < Status::Leaving) {
            cues_[i] = {Sense::Shaking};
        }
    }
}

void Simulation::changeDoors(bool must) {
    if (is_new_world_) {
        door_ticks_ = ticksOfDoorChanges(world_->scene);
    }
    if (must || is_new_world_ || std::ranges::binary_search(door_ticks_, state_.tick)) {
        state_.doors.states = doorStatesAt(world_->scene, world_->building(), state_.tick, state_.firings);
        needs_lookout_ = needs_lookout_ || std::ranges::any_of(state_.doors.states, isBarred);
    }
}

void Simulation::dose(const Threads& threads, const Atmosphere& air) {
    constexpr float kFeltPerM = 0.05F;
    if (!air.mayHoldSmoke()) {
        return;
    }
    People& people = state_.people;
    threads.forEachInTurn(people.size(), state_.tick, kPerceptionPeriod, [&](Index i) {
        if (people.minds[i].status >= Status::Out) {
            return;
        }
        Exposure& exposure = people.exposures[i];
        const float before_per_m = exposure.extinction_per_m;
        if (expose(*world_, air, people, i, state_.tick, exposure)) {
            marks_[i] |= Fell;
        }
        if (std::abs(exposure.extinction_per_m - before_per_m) > kFeltPerM) {
            people.courses[i].is_cruising = false;
        }
    });
    forEachMarked(marks_, Fell, [this](Index i) { fellIfSpent(i); });
}

void Simulation::listen(const Threads& threads) {
    const Tick since = state_.fire.detection.ticksSince(state_.tick);
    if (lingering_ == 0 || since < 0) {
        return;
    }
    const World& world = *world_;
    const People& people = state_.people;
    const auto listen_as = [&](Index i) {
        if (people.minds[i].status < Status::Leaving && !world.traits[i].knows_from_start &&
            people.awareness[i].strongest(Channel::Hearing, kAlarmType) < 0) {
            cues_[i] = noticeAlarms(world.at(state_.tick), people.bodies[i].place, world.traits[i], {.tick = since});
        }
    };
    if (is_new_world_ || world.later.contains(state_.tick) ||
        std::ranges::count(world.sounders, since, &Sounder::start) > 0) {
        threads.forEach(people.size(), listen_as);
    } else {
        threads.forEachInTurn(people.size(), state_.tick, kPerceptionPeriod, [&](Index i) {
            if (people.bodies[i].isMoving()) {
                listen_as(i);
            }
        });
    }
}

void Simulation::sense(const Threads& threads, const Surroundings& around) {
    if (lingering_ == 0 && !world_->hazards->isPerceptible()) {
        return;
    }
    if (is_new_world_ || state_.tick % kPerceptionPeriod == 0) {
        sensing_.gather(around);
    }
    threads.forEachInTurn(state_.people.size(), state_.tick, kPerceptionPeriod, [&](Index i) {
        const Status status = state_.people.minds[i].status;
        if (status < Status::Leaving || (status == Status::Leaving && isTurnOf(i, state_.tick, kLeaversPeriod))) {
            impressions_[i] = sensing_.impressionsOf(around, i);
            if (!impressions_[i].empty()) {
                marks_[i] |= Impressed;
            }
        }
    });
}

void Simulation::look(const Threads& threads, const Surroundings& around) {
    const People& people = state_.people;
    if (state_.tick % kPerceptionPeriod == 1) {
        queues_.gather(world_->building(), people);
    }
    if (needs_lookout_) {
        // With emotion on, half of any crowd follows others, and it would cost too much to list them on every tick.
        if (!world_->scene.settings.emotion || isTurnOf(0, state_.tick, kThinkingPeriod)) {
            lookout_.gather(around);
        }
    } else if (!around.air.mayHoldSmoke()) {
        return;
    }
    threads.forEachInTurn(people.size(), state_.tick, kPerceptionPeriod, [&](Index i) {
        const Status status = people.minds[i].status;
        if (status >= Status::Out || (status == Status::Unaware && !people.courses[i].isWalking())) {
            return;
        }
        way_cues_[i] = needs_lookout_ ? lookout_.cuesFor(around, i) : WayCues();
        if (around.air.mayHoldSmoke()) {
            lookForSmoke(around, i, way_cues_[i]);
        }
        if (!way_cues_[i].empty()) {
            marks_[i] |= Cued;
        }
    });
}

Duties Simulation::duties() {
    return {world_->scene, world_->building(), world_->traits, world_->briefs, state_.people, cues_, state_.tick};
}

void Simulation::move(const Threads& threads, double step_s) {
    const Building& building = floors();
    People& people = state_.people;
    threads.forEach((people.size() + kPacketSize - 1) / kPacketSize, [&](Index packet) {
        const Index first = packet * kPacketSize;
        const Index end = std::min(first + kPacketSize, people.size());
        const auto may_move = [&](Index i) {
            return (marks_[i] & Astir) != 0 || (neighbourhood_.lists()[i].count > 0 && people.bodies[i].isInTheWay() &&
                                                !people.courses[i].is_rooted);
        };
        if (std::ranges::none_of(std::views::iota(first, end), may_move)) {
            return;
        }
        const std::array<Proposal, kPacketSize> proposals =
            proposeVelocities(building, people, neighbourhood_, first, step_s, kernel_);
        for (Index i = first; i < end; ++i) {
            Body& body = people.bodies[i];
            if (!may_move(i)) {
                continue;
            }
            if (!body.isInside() && world_->leadsToSafety(body.exit)) {
                moveOutdoors(body.is_on_ground ? &outdoors().ground().cells[people.outings[i].cell] : nullptr, body,
                             people.courses[i], proposals[i - first], step_s);
            } else if (moveWithinWalls(building, state_.doors.states, body, people.courses[i], proposals[i - first],
                                       step_s, passages_[i])) {
                marks_[i] |= Passed;
            }
        }
    });
}

// Those who have queued longest go first.
void Simulation::passDoors(double time_s) {
    constexpr Tick kJostlingPeriod = 2 * kTicksPerSecond;
    const std::vector<Portal>& portals = world_->building().portals;
    std::vector<Body>& bodies = state_.people.bodies;
    std::vector<Index> passers;
    forEachMarked(marks_, Passed, [&passers](Index i) { passers.push_back(i); });
    std::ranges::stable_sort(passers, std::greater{}, [&bodies](Index i) { return bodies[i].queued_s; });
    for (const Index i : passers) {
        const Index portal = passages_[i].portals.front().portal;
        // Someone who is only jostled to and fro in a doorway takes nobody's turn.
        const bool takes_a_turn =
            world_->scene.settings.flow == Flow::Design &&
            (portal != bodies[i].last_portal || state_.tick - bodies[i].last_passed > kJostlingPeriod);
        if (takes_a_turn && !admit(state_.doors.uses[portal], portals[portal], time_s)) {
            holdBack(bodies[i], passages_[i]);
            continue;
        }
        for (const Passing& passing : passages_[i].portals) {
            crossings_.push_back(
                {state_.tick + 1, i, passing.portal, passing.from_cell == portals[passing.portal].left});
            countCrossing(state_.doors.uses[passing.portal], crossings_.back());
            const Index area = areaOfCell(world_->building(), passing.from_cell);
            const Index beyond = portals[passing.portal].beyond(passing.from_cell);
            if (beyond == kNone || areaOfCell(world_->building(), beyond) != area) {
                state_.fire.last_left[area] = state_.tick + 1;
            }
            bodies[i].last_portal = passing.portal;
            bodies[i].last_passed = state_.tick;
        }
        marks_[i] |= Changed;
    }
}

void Simulation::record() {
    events_ = std::exchange(falls_, {});
    forEachMarked(marks_, Changed, [this](Index i) {
        marks_[i] = 0;
        Mind& mind = state_.people.minds[i];
        if (mind.aware == state_.tick) {
            events_.push_back({state_.tick, i, Status::Aware});
        }
        if (mind.start == state_.tick) {
            events_.push_back({state_.tick, i, Status::Leaving});
            --lingering_;
        }
        if (mind.status == Status::Leaving && !state_.people.bodies[i].isInside()) {
            mind = arriveOutside(mind, state_.tick + 1);
            events_.push_back({mind.out, i, Status::Out});
            ++state_.out;
        }
    });
}

}  // namespace earshot
