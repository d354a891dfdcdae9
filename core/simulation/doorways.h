#pragma once

#include "core/occupants/movement/constraint.h"
#include "core/project/scene.h"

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

/// The doors during a run, by portal.
struct Doorways {
    std::vector<DoorState> states{};
    std::vector<PortalUse> uses{};
};

/// Someone set off a trigger.
struct Firing {
    Index trigger = kNone;
    Tick tick = 0;
    Index person = kNone;
    /// It had been set off before, so it only showed its message.
    bool is_repeat = false;
};

/// With what earthquakes and triggers have done to it. A jammed door is a locked one.
DoorState doorStateAt(const Scene& scene, const Door& door, Tick tick, std::span<const Firing> firings = {});
/// Each portal's state at a tick. A stair end is open.
std::vector<DoorState> doorStatesAt(const Scene& scene, const Building& building, Tick tick,
                                    std::span<const Firing> firings = {});

/// In rising order, and each once.
std::vector<Tick> ticksOfDoorChanges(const Scene& scene);

/// Whether a portal has room for one more at this time, who is then counted against its capacity.
bool admit(PortalUse& use, const Portal& portal, double time_s);

void countCrossing(PortalUse& use, const Crossing& crossing);

}  // namespace earshot
