#pragma once

#include "core/occupants/movement/steering.h"

namespace earshot {

enum class DrillEnd : std::uint8_t { None, Safe, Down, Late };

/// What the player could do where they stand.
enum class Offer : std::uint8_t { None, TakeExtinguisher, FightFire, CallLift, ClimbRailing };

enum class DeedKind : std::uint8_t {
    TookExtinguisher,
    PutOutFire,
    FoughtInVain,
    WaitedForLift,
    FellInLift,
    Jumped,
    Climbed,
    WasAdvised
};

struct Deed {
    DeedKind kind = DeedKind::WasAdvised;
    Tick tick = 0;
    /// The extinguisher, fire, lift or railing; or the exit that they were advised to take.
    Index thing = kNone;
    /// What the player was told then.
    std::string notice{};
};

/// How a drill has gone so far.
struct DrillLog {
    Index person = kNone;
    /// Where they were when they were handed over, and what the user asks of them now.
    Place start{};
    Controls controls{};
    /// The clock runs between these.
    Tick began = 0;
    Tick deadline = 0;
    DrillEnd end = DrillEnd::None;
    Tick ended = kNever;
    /// From where they began to the nearest exit, with the doors and debris as they were at the end.
    double shortest_m = kInfinity;
    double walked_before_m = 0;
    double in_smoke_s = 0;
    /// The extinguisher in their hands.
    Index carried = kNone;
    Offer offer = Offer::None;
    Index offered = kNone;
    std::vector<Deed> deeds{};

    bool isOver() const { return end != DrillEnd::None; }
    bool did(DeedKind kind) const { return std::ranges::count(deeds, kind, &Deed::kind) > 0; }
};

}  // namespace earshot
