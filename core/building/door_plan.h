#pragma once

#include "core/building/open_doors.h"
#include "core/project/objects/storey.h"

namespace earshot {

/// A door takes a state at a tick, because the scene says so or because something in a run operates it.
struct DoorEvent {
    Tick tick = 0;
    Index portal = kNone;
    DoorState state = DoorState::Shut;
    bool operator==(const DoorEvent&) const = default;
};

/// How one portal's door behaves in a run.
struct DoorBehaviour {
    /// The share of its area that smoke passes while it is shut. It is 1 without a leaf.
    double leak_share = 1;
    bool is_self_closing = true;
    bool is_released_by_alarm = false;
};

/// What a scene says of the doors of its building, by portal. The end of a stair counts as an open door.
struct DoorPlan {
    /// As drawn.
    std::vector<DoorState> states{};
    std::vector<DoorBehaviour> behaviours{};
    /// The changes that the scene gives, in the order in which they take effect.
    std::vector<DoorEvent> changes{};
    /// The leaves that are drawn open and stay so when the alarms sound. Maps and audibility use these.
    OpenDoors open_in_alarm{};

    /// The states at a tick of a run in which these `operations` have been made, oldest first. kNever is as drawn.
    std::vector<DoorState> statesAt(Tick tick, std::span<const DoorEvent> operations) const;
};

/// What a DoorPlan is made from.
struct DoorPlanInput {
    std::shared_ptr<const Building> building{};
    std::vector<Door> doors{};
    bool operator==(const DoorPlanInput&) const = default;
};

DoorPlan bake(const DoorPlanInput& input, Problems& problems);

/// The state of one door at a tick, as DoorPlan::statesAt() gives it. `portal` is kNone for a door that is not built.
DoorState doorStateAt(const Door& door, Index portal, Tick tick, std::span<const DoorEvent> operations);

/// The leaves that these states, by portal, leave standing open.
OpenDoors openDoorsOf(const Building& building, std::span<const DoorState> states);

}  // namespace earshot
