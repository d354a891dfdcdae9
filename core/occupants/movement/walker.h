#pragma once

#include "core/navigation/places.h"
#include "core/occupants/perception/queues.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// What routing draws on. It holds no door's present state: people go by what they have learned.
struct Wayfinding {
    const Ways& ways;
    const Places& places;
    const Queues& queues;
    /// By portal, as drawn. A stranger came in by the doors as they were then.
    std::span<const DoorState> drawn_doors;
    Flow flow = Flow::Design;
    Tick tick = 0;
};

/// One person, as routing and steering see them. A helper goes by the traits and exits of whoever they escort.
struct Walker {
    Index index = kNone;
    const Group& group;
    const Traits& traits;
    const Brief& brief;
    const Body& body;
    const Mind& mind;
    const Intent& intent;
    const Exposure& exposure;

    /// They know only some of the building.
    bool isStranger() const { return group.knowledge == Familiarity::Partial && !intent.is_escorted; }
    /// They can take no steps.
    bool isStepFree() const { return group.wheelchair && !intent.is_escorted; }
};

}  // namespace earshot
