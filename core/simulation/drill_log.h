#pragma once

#include "core/occupants/movement/steering.h"

namespace earshot {

/// How a drill ended: the player reached safety, was incapacitated, or ran out of time. None while it is running.
enum class DrillEnd : std::uint8_t { None, Safe, Down, Late };

/// What the player can do with an object within reach.
enum class Interaction : std::uint8_t { None, TakeExtinguisher, FightFire, CallLift, ClimbRailing };

/// The kinds of thing that the player can do, or have happen to them, in a drill.
enum class DrillEventKind : std::uint8_t {
    TookExtinguisher,
    PutOutFire,
    FoughtInVain,
    WaitedForLift,
    FellInLift,
    Jumped,
    Climbed,
    WasAdvised
};

/// One entry in the log of a drill.
struct DrillEvent {
    DrillEventKind kind = DrillEventKind::WasAdvised;
    Tick tick = 0;
    /// The index of the extinguisher, fire, lift or railing; or the exit that the player was advised to take.
    Index thing = kNone;
    /// The message shown to the player.
    std::string notice{};
};

/// The state and the record of a drill, in which the user controls one occupant.
struct DrillLog {
    Index person = kNone;
    /// Where the occupant was when the user took control, and the user's present input.
    Place start{};
    Controls controls{};
    /// The start of the emergency, and the time limit for reaching safety.
    Tick began = 0;
    Tick deadline = 0;
    DrillEnd end = DrillEnd::None;
    Tick ended = kNever;
    /// The cost of the best route from `start` to an exit, with the doors and debris as they were at the end.
    double shortest_m = kInfinity;
    /// The distance that the occupant had walked before the user took control.
    double walked_before_m = 0;
    double in_smoke_s = 0;
    /// The extinguisher that the player is carrying, or kNone.
    Index carried = kNone;
    /// The interaction that is available now, and the index of the object that it applies to.
    Interaction interaction = Interaction::None;
    Index interaction_target = kNone;
    std::vector<DrillEvent> events{};

    bool isOver() const { return end != DrillEnd::None; }
    /// Returns whether the log has an event of this kind.
    bool did(DrillEventKind kind) const { return std::ranges::count(events, kind, &DrillEvent::kind) > 0; }
};

}  // namespace earshot
