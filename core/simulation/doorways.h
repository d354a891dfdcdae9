#pragma once

#include "core/building/door_plan.h"

namespace earshot {

/// Someone passed a door, an exit or the end of a stair.
struct Crossing {
    Tick tick = 0;
    Index person = kNone;
    Index portal = kNone;
    /// From the portal's left cell to its right; out, for an exit.
    bool is_forward = true;
};

/// What has passed one portal.
struct PortalUse {
    Index forward = 0;
    Index backward = 0;
    Tick first = kNever;
    Tick last = kNever;
    /// How many may pass now, under design flow, and when that was last worked out.
    double allowance = 1;
    double allowance_at_s = 0;

    /// Someone who goes through, comes back and goes through again counts once.
    Index net() const { return std::max(forward, backward) - std::min(forward, backward); }
    /// Persons a second, from the first crossing to the last. Nothing for fewer than two people.
    std::optional<double> meanFlowPerS() const {
        return net() > 1 && last > first ? std::optional(static_cast<double>(net() - 1) / toSeconds(last - first))
                                         : std::nullopt;
    }
};

/// The doors during a run.
class Doorways {
public:
    /// These two are by portal. A jammed door is a locked one.
    std::vector<DoorState> states{};
    std::vector<PortalUse> uses{};
    /// What people, the alarm, triggers and earthquakes have done to the doors, oldest first.
    std::vector<DoorEvent> operations{};
    /// The doors that someone has just passed, and that have yet to close behind them.
    std::vector<Index> swinging{};
    /// The leaves that stand open, which sound passes; and those with the swinging ones, which sight and smoke pass.
    OpenDoors standing_open{};
    OpenDoors open_now{};
    /// When `standing_open` last changed.
    Tick changed = kNever;
    /// Some door is barred, or has been in this run.
    bool has_barred = false;

    /// Gives a door a state from this tick on, and keeps a record of that.
    void operate(Index portal, DoorState state, Tick tick);
    /// Someone has passed a door. It swings, or stays open if it is not self-closing.
    void pass(const Building& building, const DoorPlan& plan, Index portal, Tick tick);
    /// Makes the changes that the scene gives for a tick, and closes the doors that have swung for long enough.
    void follow(const DoorPlan& plan, Tick tick);
    /// Works out the states again from the plan, which is new, and the operations so far.
    void adopt(const DoorPlan& plan, Tick tick);
    /// Brings the sets of open doors up to date with all of the above.
    void settle(const Building& building, Tick tick);

private:
    bool is_settled_ = false;
};

/// Whether a portal has room for one more at this time, who is then counted against its capacity.
bool admit(PortalUse& use, const Portal& portal, double time_s);

void countCrossing(PortalUse& use, const Crossing& crossing);

}  // namespace earshot
