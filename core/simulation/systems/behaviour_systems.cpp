// The systems between perception and movement: decisions, tasks and route choice.

#include <utility>

#include "core/occupants/decision/decision.h"
#include "core/occupants/movement/route_choice.h"
#include "core/simulation/systems/earthquake_system.h"
#include "core/simulation/systems/systems.h"

namespace earshot {
namespace {

bool isMarked(const Step& step, Index person, StepBuffers::Mark mark) {
    return (step.buffers.marks[person] & mark) != 0;
}

void runDecisionModel(const Step& step, Index person) {
    const World& world = step.world;
    People& people = step.state.people;
    const Traits& traits = world.traits[person];
    const DecisionContext context{world.scene.groups[traits.group], traits, world.group_routings[traits.group],
                                  world.scene.tree(), step.state.tick};
    Mind& mind = people.minds[person];
    const bool has_observations = isMarked(step, person, StepBuffers::HasObservations);
    if (has_observations || step.state.is_world_new || people.cues[person].sense != Sense::None) {
        static const Observations nothing;
        decide(mind, people.awareness[person], context, std::exchange(people.cues[person], {}),
               has_observations ? step.buffers.observations[person] : nothing);
    }
    if (mind.status == Status::Aware) {
        advanceDecisionTimers(mind, people.awareness[person], people.exposures[person], context);
    }
}

// The player perceives like anyone else, and counts as leaving from their first move.
void decideAsPlayer(const Step& step, Index person, const Controls& controls) {
    Mind& mind = step.state.people.minds[person];
    const bool sets_off = controls.stride != Vec2{};
    if (sets_off && mind.action != Action::Escape) {
        step.state.people.cues[person] = {Sense::Known};
    }
    runDecisionModel(step, person);
    mind.status = sets_off ? Status::Leaving : std::min(mind.status, Status::Aware);
    mind.start = sets_off ? step.state.tick : kNever;
}

/// Returns whether someone has nothing to do but stand in a long queue, and has hardly moved since they chose their
/// aim.
bool isWaitingInQueue(const People& people, Index person) {
    constexpr double kShuffleM = 0.1;
    const Body& body = people.bodies[person];
    const Course& course = people.courses[person];
    return isInLongQueue(body) && course.misses == 0 && course.chosen_in == body.place.cell &&
           body.walked_m - course.walked_before_m < kShuffleM && people.intents[person].has_final_task;
}

/// Returns whether a review of tasks and route is due. Someone who queues, or crosses open floor, reviews less often,
/// unless they have just learned something about the way.
bool isReviewDue(const Step& step, Index person) {
    constexpr Tick kCruisingPeriod = 2 * kTicksPerSecond;
    constexpr double kFarAimM = 12;
    const Tick tick = step.state.tick;
    if (!isUpdateDue(person, tick, kThinkingPeriod)) {
        return false;
    }
    const Course& course = step.state.people.courses[person];
    if (isMarked(step, person, StepBuffers::HasWayCues)) {
        return true;
    }
    if (isWaitingInQueue(step.state.people, person)) {
        return isUpdateDue(person, tick, kTicksPerSecond);
    }
    return !course.is_cruising ||
           (course.to_go_m - course.beyond_aim_m > kFarAimM ? isUpdateDue(person, tick, 2 * kCruisingPeriod)
                                                            : isUpdateDue(person, tick, kCruisingPeriod));
}

/// Runs the decision model for an occupant who is inside and not incapacitated. Returns whether their tasks and route
/// are to be reviewed in this sub-step.
bool decideAsOccupant(const Step& step, Index person, bool is_first_substep) {
    const State& state = step.state;
    const Course& course = state.people.courses[person];
    const Mind& mind = state.people.minds[person];
    const bool has_observations = isMarked(step, person, StepBuffers::HasObservations);
    const Body& body = state.people.bodies[person];
    // Someone who is held up at their aim would otherwise choose it again at every step.
    constexpr double kCreepM = 0.03;
    const bool needs_new_aim = needsNewAim(course, body) && (!isWaitingInQueue(state.people, person) ||
                                                             body.walked_m - course.walked_before_m >= kCreepM);
    if (!needs_new_aim && !(is_first_substep &&
                            (!course.isWalking() || has_observations ||
                             (state.yet_to_start > 0 && mind.status < Status::Leaving) || isReviewDue(step, person)))) {
        return false;
    }
    const Status before = mind.status;
    if (before != Status::Leaving || has_observations ||
        (mind.is_answering_alert && state.people.cues[person].sense != Sense::None)) {
        runDecisionModel(step, person);
    }
    if (mind.status != before) {
        step.buffers.marks[person] |= StepBuffers::Changed;
    }
    return mind.status != before || before == Status::Leaving || needs_new_aim || state.tick == 0 ||
           isUpdateDue(person, state.tick, kThinkingPeriod);
}

TaskContext taskContextOf(const World& world, State& state) {
    return {world.scene,          state.floorLayout().site->building,
            *world.places,        world.damage_layout->railings,
            world.traits,         world.group_routings,
            state.people,         state.jumps,
            state.player(),       state.tick,
            *world.safety,        state.occupancy,
            state.fire.untenable, state.doors.states,
            state.doors_to_shut};
}

}  // namespace

void adoptPlacesOfSafety(const World& world, State& state) {
    state.occupancy.resize(world.safety->all.size());
    for (Index place = 0; place < state.occupancy.size(); ++place) {
        state.occupancy[place].spot_holders.resize(world.safety->all[place].spots.size(), kNone);
    }
}

void closeUntenablePlaces(const World& world, State& state) {
    for (Index place = 0; state.tick % kTicksPerSecond == 0 && place < state.occupancy.size(); ++place) {
        state.occupancy[place].is_lost = std::ranges::any_of(world.safety->all[place].rooms, [&state](Index room) {
            return state.fire.untenable[room].since != kNever;
        });
    }
}

void shutDoorsForStaff(State& state) {
    for (const Index portal : std::exchange(state.doors_to_shut, {})) {
        if (state.doors.states[portal] == DoorState::Open) {
            state.doors.operate(portal, DoorState::Shut, state.tick);
        }
    }
}

Walker walkerOf(const World& world, const People& people, Index person) {
    const Intent& intent = people.intents[person];
    const Index taken_for = intent.pace_setter != kNone ? intent.pace_setter : person;
    const Traits& traits = world.traits[taken_for];
    return {person,
            world.scene.groups[traits.group],
            traits,
            world.group_routings[traits.group],
            people.bodies[person],
            people.minds[person],
            intent,
            people.exposures[person],
            people.agendas[taken_for].place_of_safety};
}

Wayfinding wayfindingOf(const World& world, const State& state, const FloorLayout& floor_layout) {
    return {floor_layout.site->navigation,
            *floor_layout.places,
            state.indexes.queues,
            world.doors->states,
            world.scene.settings.flow,
            state.tick,
            {*world.safety, state.occupancy, state.fire.untenable},
            state.lift_places};
}

void makeDecisions(const Step& step, bool is_first_substep) {
    const People& people = step.state.people;
    const Index player = step.state.player();
    step.threads.forEach(people.size(), [&](Index i) {
        const Body& body = people.bodies[i];
        if (i != player && body.isInside() && !body.is_down && !body.is_in_lift &&
            decideAsOccupant(step, i, is_first_substep)) {
            step.buffers.marks[i] |= StepBuffers::Thinks;
        }
    });
    if (const std::optional<DrillLog>& drill = step.state.drill;
        drill && people.minds[player].status < Status::Leaving) {
        const Status before = people.minds[player].status;
        decideAsPlayer(step, player, drill->controls);
        if (people.minds[player].status != before) {
            step.buffers.marks[player] |= StepBuffers::Changed;
        }
    }
    step.buffers.thinkers.clear();
    step.buffers.forEachMarked(StepBuffers::Thinks, [&step](Index i) { step.buffers.thinkers.push_back(i); });
}

void runTasks(const Step& step) {
    const TaskContext context = taskContextOf(step.world, step.state);
    for (const Index person : context.occupancy.empty() ? std::span<Index>() : std::span(step.buffers.thinkers)) {
        reviewPlaceOfSafety(context, person);
    }
    for (const Index person : step.buffers.thinkers) {
        if (!context.people.intents[person].has_final_task) {
            advanceTasks(context, person);
        }
    }
}

void reviewTasks(const World& world, State& state, Index person) {
    const TaskContext context = taskContextOf(world, state);
    reviewPlaceOfSafety(context, person);
    advanceTasks(context, person);
}

void chooseRoutes(const Step& step) {
    const World& world = step.world;
    State& state = step.state;
    People& people = state.people;
    step.threads.forEach(step.buffers.thinkers.size(), [&](Index number) {
        const Index person = step.buffers.thinkers[number];
        const Walker walker = walkerOf(world, people, person);
        Plan& plan = people.plans[person];
        if (const Index known = floorLayoutKnownTo(state, person); known != std::exchange(plan.floor_layout, known)) {
            plan.destination = {};
            plan.route = nullptr;
        }
        const Wayfinding way = wayfindingOf(world, state, *state.floor_layouts[plan.floor_layout]);
        static const WayCues nothing;
        updateRoute(plan, way, walker, people.courses[person],
                    isMarked(step, person, StepBuffers::HasWayCues) ? step.buffers.way_cues[person] : nothing);
        steer(people.courses[person], way, walker, plan, plan.leader != kNone ? &people.bodies[plan.leader] : nullptr);
    });
}

}  // namespace earshot
