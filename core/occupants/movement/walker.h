#pragma once

#include "core/navigation/places.h"
#include "core/occupants/perception/queues.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// The shared inputs to route choice. They include no door's present state, since occupants go by what they have
/// learned.
struct Wayfinding {
    const NavigationGraph& navigation;
    const Places& places;
    const Queues& queues;
    /// The state of each portal as drawn, which is how a stranger found it on the way in.
    std::span<const DoorState> drawn_doors;
    Flow flow = Flow::Design;
    Tick tick = 0;
};

/// One occupant, as route choice and steering see them. A helper takes the traits and exits of the person whom they
/// escort.
struct Walker {
    Index index = kNone;
    const Group& group;
    const Traits& traits;
    const GroupRouting& routing;
    const Body& body;
    const Mind& mind;
    const Intent& intent;
    const Exposure& exposure;

    /// Returns whether the occupant knows only part of the building and has no escort.
    bool isStranger() const { return group.knowledge == Familiarity::Partial && !intent.is_escorted; }
    /// Returns whether the occupant needs a step-free route, being in a wheelchair with no escort.
    bool isStepFree() const { return group.wheelchair && !intent.is_escorted; }
};

}  // namespace earshot
