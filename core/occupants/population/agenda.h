#pragma once

#include "core/building/building.h"

namespace earshot {

/// Where a task sends a person.
struct Destination {
    enum class Kind : std::uint8_t {
        /// They stand where they are.
        None,
        /// The exit `target`, or any of their group's.
        Exit,
        /// The scene's point `target`.
        Point,
        /// A door of the room `target`, whether or not it is locked.
        RoomDoor,
        /// `place`.
        Spot,
        /// On from their exit, to a safe zone if there is one.
        Outdoors,
        /// Wherever the player of a drill steers.
        Manual
    };

    Kind kind = Kind::None;
    Index target = kNone;
    Place place{};
    /// How near counts as being there.
    double reach_m = 0.8;
    bool operator==(const Destination&) const = default;
};

/// What a person's tasks ask of routing and steering. Written only by the tasks.
struct Intent {
    Destination destination{};
    /// Whoever they escort, whose speed and exits are then their own; or kNone.
    Index pace_setter = kNone;
    /// They go out with a helper, or as one. Then they know the building, and steps are open to a wheelchair.
    bool is_escorted = false;
    /// They wait for a companion to catch up.
    bool holds_back = false;
    /// They have nothing left to do but leave, so their tasks need not be looked at until something interrupts them.
    bool is_settled = false;
};

/// The kinds of task. docs/people.md says what each does.
enum class TaskKind : std::uint8_t {
    GoTo,
    Wait,
    Visit,
    Investigate,
    Evacuate,
    TryLift,
    JumpRailing,
    Sweep,
    Rouse,
    Assist,
    Fetch,
    Escort,
    Follow,
    WalkToAssembly,
    PlayerControl
};

/// One thing that a person is doing.
struct Task {
    TaskKind kind = TaskKind::Wait;
    /// How far it has come. Each kind counts its own stages from 0.
    std::uint8_t stage = 0;
    /// The person, point, room, lift or railing that it is about.
    Index target = kNone;
    /// The end of a Wait.
    Tick until = kNever;
    Destination destination{};
};

/// How far a helper has come with the person whom they have taken on.
enum class HelpStage : std::uint8_t {
    /// That person goes on by themselves meanwhile.
    OnTheWay,
    /// They wait for the helper where they are.
    Awaited,
    /// They go with the helper.
    Collected
};

/// A person's stack of tasks, with what they have done so far. Written only by the tasks.
struct Agenda {
    /// Each task was started by the one before it, and the last is the one that acts.
    std::vector<Task> stack{};

    std::uint32_t visits = 0;
    std::uint32_t waypoints_passed = 0;
    std::uint32_t rooms_swept = 0;
    /// The lift that they reached, when they gave up on lifts, and whether they found that one broken.
    Index lift = kNone;
    Tick left_lift = kNever;
    bool found_lift_broken = false;
    /// When they jumped a railing, or found that they could not reach it.
    Tick jumped = kNever;

    /// Who has taken them on, or kNone.
    Index helper = kNone;
    HelpStage help = HelpStage::OnTheWay;
    /// Those whom they have taken on, and those whom they could not reach.
    std::vector<Index> charges{};
    std::vector<Index> out_of_reach{};
    bool has_finished_helping = false;

    /// The task of a kind that is under way, or null.
    const Task* find(TaskKind kind) const {
        const auto found = std::ranges::find(stack, kind, &Task::kind);
        return found == stack.end() ? nullptr : &*found;
    }
    bool isDoing(TaskKind kind) const { return find(kind) != nullptr; }
    /// They are sweeping or helping, or are in a helper's care.
    bool isOnDuty() const { return isDoing(TaskKind::Sweep) || isDoing(TaskKind::Assist) || isDoing(TaskKind::Follow); }
};

}  // namespace earshot
