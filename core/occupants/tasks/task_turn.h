#pragma once

#include <variant>

#include "core/occupants/tasks/tasks.h"

// The types and functions that tasks are implemented with. They are private to this folder.

namespace earshot {

/// Whether a task is still running, or how it ended.
enum class TaskStatus : std::uint8_t { Running, Succeeded, Failed, Interrupted };

/// The result of advancing a task: its status, or a subtask to do first.
using TaskStep = std::variant<TaskStatus, Task>;

/// A view of one occupant while their tasks are being advanced.
struct TaskTurn {
    const TaskContext& context;
    Index person = kNone;
    /// How this task's subtask has just ended; Running if none has.
    TaskStatus child = TaskStatus::Running;

    People& people() const { return context.people; }
    Tick tick() const { return context.tick; }
    const Traits& traits() const { return context.traits[person]; }
    const Group& groupOf(Index anyone) const { return context.scene.groups[context.traits[anyone].group]; }
    const Group& group() const { return groupOf(person); }
    const GroupRouting& routing() const { return context.group_routings[traits().group]; }
    const Body& body() const { return people().bodies[person]; }
    const Mind& mind() const { return people().minds[person]; }
    Agenda& agenda() const { return people().agendas[person]; }
    Intent& intent() const { return people().intents[person]; }

    /// Returns a task that waits for a time from now.
    Task wait(double duration_s) const { return {.kind = TaskKind::Wait, .until = tick() + toTicks(duration_s)}; }
    /// Returns a task that walks to a destination.
    static Task goTo(const Destination& destination) { return {.kind = TaskKind::GoTo, .destination = destination}; }
    /// Returns a task that walks to another person, wherever they move.
    Task goToPerson(Index other) const {
        return {.kind = TaskKind::GoTo,
                .target = other,
                .destination = {.kind = Destination::Kind::Spot, .place = people().bodies[other].place}};
    }

    /// Returns the nearest other person who satisfies `is_wanted`, is inside and is not incapacitated, or kNone. A
    /// metre of height counts as five on the level.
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

// own_tasks.cpp: tasks that an occupant does alone.
/// Walks to the task's destination, and fails if there is no route.
TaskStep advanceGoTo(Task& task, const TaskTurn& turn);
/// Stands still until the task's `until`.
TaskStep advanceWait(Task& task, const TaskTurn& turn);
/// Walks between the group's points in random order and dwells at each, without end.
TaskStep advanceVisit(Task& task, const TaskTurn& turn);
/// Walks toward the place where the occupant suspects the cause to be.
TaskStep advanceInvestigate(Task& task, const TaskTurn& turn);
/// Passes the group's waypoints in order, and then heads for an exit.
TaskStep advanceEvacuate(Task& task, const TaskTurn& turn);
/// Sends an occupant who is out on to a safe zone.
TaskStep advanceWalkToAssembly(Task& task, const TaskTurn& turn);
/// Leaves the occupant to the user's input in a drill.
TaskStep advancePlayerControl(Task& task, const TaskTurn& turn);

// impulses.cpp: tasks that divert an occupant from their way out.
/// Returns the jump that a reckless occupant would make now, if any.
std::optional<Task> jumpInReach(const TaskTurn& turn);
/// Walks to a railing and queues a jump over it.
TaskStep advanceJumpRailing(Task& task, const TaskTurn& turn);
/// Walks to the nearest lift on the storey, waits, and gives up.
TaskStep advanceTryLift(Task& task, const TaskTurn& turn);

// staff_procedure.cpp: sweeping rooms.
/// Returns whether the occupant has any of their share of the group's rooms left to sweep.
bool hasRoomsToSweep(const TaskTurn& turn);
/// Returns whether a person has yet to choose to escape, and has no pending instruction from staff.
bool needsRousing(const People& people, Index person);
/// Walks to the door of the next room, knocks, and rouses each person inside who still needs it.
TaskStep advanceSweep(Task& task, const TaskTurn& turn);
/// Walks to a person, spends the knocking time with them, and tells them to leave.
TaskStep advanceRouse(Task& task, const TaskTurn& turn);

// assisted_evacuation.cpp: helpers, nurses and parents, and those in their care.
/// Returns whether a helper, nurse or parent should be assisting someone now.
bool hasSomeoneToHelp(const TaskTurn& turn);
/// Returns whether a person is inside, is not incapacitated, and is not the player of a drill.
bool canBeHelped(const TaskTurn& turn, Index other);
/// Releases the people in a helper's care when the helper's task is interrupted.
void releaseCharges(const TaskTurn& turn);
/// Chooses whom to assist, and starts a Fetch for each of them and then an Escort.
TaskStep advanceAssist(Task& task, const TaskTurn& turn);
/// Walks to a person and waits until they are ready to leave.
TaskStep advanceFetch(Task& task, const TaskTurn& turn);
/// Leads the collected people out, at the pace of the slowest.
TaskStep advanceEscort(Task& task, const TaskTurn& turn);
/// Waits for the occupant's helper, and then goes with them.
TaskStep advanceFollow(Task& task, const TaskTurn& turn);

}  // namespace earshot
