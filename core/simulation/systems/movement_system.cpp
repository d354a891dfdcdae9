// The systems that move occupants, indoors and out, and record who has passed each portal.

#include <ranges>
#include <utility>

#include "core/occupants/movement/assembly_route.h"
#include "core/simulation/systems/systems.h"

namespace earshot {
namespace {

/// Returns whether an occupant who has left has reached the outdoor ground. If not, they are steered straight on from
/// their exit.
bool hasReachedOutdoorGround(const World& world, State& state, Index person) {
    People& people = state.people;
    Body& body = people.bodies[person];
    if (world.leadsToSafety(body.exit) &&
        trackOutdoorPosition(people.assembly_routes[person], body, *state.floorLayout().outdoors, world.building(),
                             world.traits[person], state.tick)) {
        return true;
    }
    walkAway(people.courses[person], world.building(), body);
    return false;
}

void steerPlayer(const World& world, State& state, Index person, const Controls& controls) {
    People& people = state.people;
    const Body& body = people.bodies[person];
    if (body.is_down || (!body.isInside() && !hasReachedOutdoorGround(world, state, person))) {
        return;
    }
    if (body.is_on_outdoor_ground) {
        AssemblyRoute& assembly_route = people.assembly_routes[person];
        assembly_route.left_m = distance(body.place.at, assembly_route.spot);
        assembly_route.total_m = std::max(assembly_route.total_m, assembly_route.left_m);
    }
    const Traits& traits = world.traits[person];
    steerByControls(people.courses[person], state.floorLayout().site->building,
                    {person, world.scene.groups[traits.group], traits, world.group_routings[traits.group], body,
                     people.minds[person], people.intents[person], people.exposures[person]},
                    world.scene.settings.flow, controls);
}

void steerOutdoors(const World& world, State& state, Index person, bool is_first_substep) {
    People& people = state.people;
    if (hasReachedOutdoorGround(world, state, person) && !people.bodies[person].is_at_rest) {
        walkToSafety(people.assembly_routes[person], people.courses[person], people.bodies[person],
                     *state.floorLayout().outdoors,
                     world.traits[person].speed_mps * people.exposures[person].speedShareLeft(),
                     is_first_substep && isUpdateDue(person, state.tick, kPerceptionPeriod), state.tick);
    }
}

void notePassing(const Step& step, Index person, const Passing& passing) {
    State& state = step.state;
    const Building& building = step.world.building();
    const Portal& portal = building.portals[passing.portal];
    const Crossing& crossing = step.buffers.crossings.emplace_back(
        Crossing{state.tick + 1, person, passing.portal, passing.from_cell == portal.left});
    countCrossing(state.doors.uses[passing.portal], crossing);
    state.doors.pass(building, *step.world.doors, passing.portal, state.tick);
    const Index area = areaOfCell(building, passing.from_cell);
    if (const Index beyond = portal.beyond(passing.from_cell);
        beyond == kNone || areaOfCell(building, beyond) != area) {
        state.fire.last_left[area] = state.tick + 1;
    }
    state.people.bodies[person].last_portal = passing.portal;
    state.people.bodies[person].last_passed = state.tick;
}

}  // namespace

bool steerOccupants(const Step& step, bool is_first_substep) {
    State& state = step.state;
    People& people = state.people;
    const Building& building = state.floorLayout().site->building;
    const bool will_search = state.tick >= state.indexes.next_search;
    std::vector<std::uint8_t>& marks = step.buffers.marks;
    const Index player = state.player();
    if (state.drill) {
        steerPlayer(step.world, state, player, state.drill->controls);
    }
    step.threads.forEach(people.size(), [&](Index i) {
        Body& body = people.bodies[i];
        Course& course = people.courses[i];
        if (!body.isInside() && i != player) {
            steerOutdoors(step.world, state, i, is_first_substep);
        } else if (course.isWalking() && body.isInside()) {
            headForAim(course, body);
        }
        const bool is_moving = !body.is_gone && (course.isWalking() || body.isMoving());
        marks[i] = static_cast<std::uint8_t>((marks[i] & StepBuffers::Changed) | (is_moving ? StepBuffers::Moving : 0));
        state.indexes.neighbourhood.show(building, i, body, course, will_search);
    });
    return std::ranges::any_of(marks, [](std::uint8_t own) { return (own & StepBuffers::Moving) != 0; });
}

void moveOccupants(const Step& step, double step_s, Kernel kernel) {
    State& state = step.state;
    People& people = state.people;
    const FloorLayout& floor_layout = state.floorLayout();
    const Building& building = floor_layout.site->building;
    Neighbourhood& neighbourhood = state.indexes.neighbourhood;
    std::vector<std::uint8_t>& marks = step.buffers.marks;
    if (state.tick >= state.indexes.next_search) {
        neighbourhood.findAll(building, state.doors.states, people, step.threads);
        state.indexes.next_search = state.tick + kThinkingPeriod;
    }
    const auto may_move = [&](Index i) {
        return (marks[i] & StepBuffers::Moving) != 0 ||
               (neighbourhood.lists()[i].count > 0 && people.bodies[i].isInTheWay() && !people.courses[i].is_immobile);
    };
    step.threads.forEach((people.size() + kPacketSize - 1) / kPacketSize, [&](Index packet) {
        const Index first = packet * kPacketSize;
        const Index end = std::min(first + kPacketSize, people.size());
        if (std::ranges::none_of(std::views::iota(first, end), may_move)) {
            return;
        }
        const std::array<VelocityProposal, kPacketSize> proposals =
            proposeVelocities(building, people, neighbourhood, first, step_s, kernel);
        for (Index i = first; i < end; ++i) {
            Body& body = people.bodies[i];
            if (!may_move(i)) {
                continue;
            }
            if (!body.isInside() && step.world.leadsToSafety(body.exit)) {
                moveOutdoors(body.is_on_outdoor_ground
                                 ? &floor_layout.outdoors->ground().cells[people.assembly_routes[i].cell]
                                 : nullptr,
                             body, people.courses[i], proposals[i - first], step_s);
            } else if (moveWithinWalls(building, state.doors.states, body, people.courses[i], proposals[i - first],
                                       step_s, step.buffers.passages[i])) {
                marks[i] |= StepBuffers::Passed;
            }
        }
    });
}

// Those who have queued longest go first.
void passDoors(const Step& step, double time_s) {
    constexpr Tick kJostlingPeriod = 2 * kTicksPerSecond;
    State& state = step.state;
    std::vector<Body>& bodies = state.people.bodies;
    std::vector<Index> passers;
    step.buffers.forEachMarked(StepBuffers::Passed, [&passers](Index i) { passers.push_back(i); });
    std::ranges::stable_sort(passers, std::greater{}, [&bodies](Index i) { return bodies[i].queued_s; });
    for (const Index i : passers) {
        const Passages& passages = step.buffers.passages[i];
        const Index portal = passages.portals.front().portal;
        // Someone who is only jostled to and fro in a doorway uses none of its capacity.
        const bool takes_a_turn =
            step.world.scene.settings.flow == Flow::Design &&
            (portal != bodies[i].last_portal || state.tick - bodies[i].last_passed > kJostlingPeriod);
        if (takes_a_turn && !admit(state.doors.uses[portal], step.world.building().portals[portal], time_s)) {
            undoStep(bodies[i], passages);
            continue;
        }
        for (const Passing& passing : passages.portals) {
            notePassing(step, i, passing);
        }
        step.buffers.marks[i] |= StepBuffers::Changed;
    }
}

void recordEvents(const Step& step) {
    State& state = step.state;
    std::vector<Event>& events = step.buffers.events = std::exchange(state.unreported, {});
    step.buffers.forEachMarked(StepBuffers::Changed, [&](Index i) {
        Mind& mind = state.people.minds[i];
        if (mind.aware == state.tick) {
            events.push_back({state.tick, i, Status::Aware});
        }
        if (mind.start == state.tick) {
            events.push_back({state.tick, i, Status::Leaving});
            --state.yet_to_start;
        }
        if (mind.status == Status::Leaving && !state.people.bodies[i].isInside()) {
            mind.status = Status::Out;
            mind.out = state.tick + 1;
            events.push_back({mind.out, i, Status::Out});
            ++state.out;
            reviewTasks(step.world, state, i);
        }
    });
    std::ranges::fill(step.buffers.marks, 0);
    if (state.drill && !state.people.bodies[state.drill->person].is_down) {
        state.people.bodies[state.drill->person].facing = state.drill->controls.facing;
    }
}

}  // namespace earshot
