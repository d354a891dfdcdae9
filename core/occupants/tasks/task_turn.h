#pragma once

#include <variant>

#include "core/occupants/tasks/tasks.h"

// What the kinds of task are written with. Private to this folder.

namespace earshot {

/// How a task stands.
enum class TaskStatus : std::uint8_t { Running, Succeeded, Failed, Interrupted };

/// What a task gives when it is advanced: its status, or another task to do first.
using TaskStep = std::variant<TaskStatus, Task>;

/// One person, while their tasks are advanced.
struct TaskTurn {
    const TaskContext& context;
    Index person = kNone;
    /// How the task that this one started has just ended. It is Running if none has.
    TaskStatus child = TaskStatus::Running;

    People& people() const { return context.people; }
    Tick tick() const { return context.tick; }
    const Traits& traits() const { return context.traits[person]; }
    const Group& groupOf(Index anyone) const { return context.scene.groups[context.traits[anyone].group]; }
    const Group& group() const { return groupOf(person); }
    const Brief& brief() const { return context.briefs[traits().group]; }
    const Body& body() const { return people().bodies[person]; }
    const Mind& mind() const { return people().minds[person]; }
    Agenda& agenda() const { return people().agendas[person]; }
    Intent& intent() const { return people().intents[person]; }

    Task wait(double duration_s) const { return {.kind = TaskKind::Wait, .until = tick() + toTicks(duration_s)}; }
    static Task goTo(const Destination& destination) { return {.kind = TaskKind::GoTo, .destination = destination}; }
    /// Goes after a person, wherever they move.
    Task goToPerson(Index other) const {
        return {.kind = TaskKind::GoTo,
                .target = other,
                .destination = {.kind = Destination::Kind::Spot, .place = people().bodies[other].place}};
    }

    /// The nearest person of those wanted who is inside and on their feet, or kNone. A metre of height counts as five
    /// on the level.
    template <class Wanted>
    Index nearestPerson(const Wanted& is_wanted) const {
        std::pair<double, Index> nearest{kInfinity, kNone};
        for (Index other = 0; other < people().size(); ++other) {
            if (const Body& theirs = people().bodies[other];
                other != person && theirs.isInside() && !theirs.is_down && is_wanted(other)) {
                nearest = std::min(
                    nearest,
                    {distance(theirs.place.at, body().place.at) + 5 * std::abs(theirs.z_m - body().z_m), other});
            }
        }
        return nearest.second;
    }
};

// own_tasks.cpp: what people do by themselves.
TaskStep advanceGoTo(Task& task, const TaskTurn& turn);
TaskStep advanceWait(Task& task, const TaskTurn& turn);
TaskStep advanceVisit(Task& task, const TaskTurn& turn);
TaskStep advanceInvestigate(Task& task, const TaskTurn& turn);
TaskStep advanceEvacuate(Task& task, const TaskTurn& turn);
TaskStep advanceWalkToAssembly(Task& task, const TaskTurn& turn);
TaskStep advancePlayerControl(Task& task, const TaskTurn& turn);

// impulses.cpp: what draws people off their way out.
/// The jump that a reckless person would make now, if any.
std::optional<Task> jumpInReach(const TaskTurn& turn);
TaskStep advanceJumpRailing(Task& task, const TaskTurn& turn);
TaskStep advanceTryLift(Task& task, const TaskTurn& turn);

// staff_procedure.cpp: sweeping rooms.
bool hasRoomsToSweep(const TaskTurn& turn);
/// Whether a person has yet to choose to escape, and nothing is about to make them.
bool needsRousing(const People& people, Index person);
TaskStep advanceSweep(Task& task, const TaskTurn& turn);
TaskStep advanceRouse(Task& task, const TaskTurn& turn);

// assisted_evacuation.cpp: helpers, nurses and parents, and those in their care.
bool hasSomeoneToHelp(const TaskTurn& turn);
/// Whether a helper can still do anything for a person.
bool canBeHelped(const TaskTurn& turn, Index other);
/// Lets go of all in a helper's care, when their task is interrupted.
void releaseCharges(const TaskTurn& turn);
TaskStep advanceAssist(Task& task, const TaskTurn& turn);
TaskStep advanceFetch(Task& task, const TaskTurn& turn);
TaskStep advanceEscort(Task& task, const TaskTurn& turn);
TaskStep advanceFollow(Task& task, const TaskTurn& turn);

}  // namespace earshot
