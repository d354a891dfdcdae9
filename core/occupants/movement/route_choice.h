#pragma once

#include "core/occupants/perception/queues.h"
#include "core/occupants/perception/wayfinding_perception.h"
#include "core/occupants/population/group_routing.h"

namespace earshot {

/// What route choice draws on. It holds no door's true state: people go by what they have learned.
struct Wayfinding {
    const Ways& ways;
    const Places& places;
    const Queues& queues;
    Flow flow = Flow::Design;
    Tick tick = 0;
};

/// One person, as route choice and steering see them. A helper goes by the traits and brief of whoever they escort.
struct Walker {
    Index index = kNone;
    const Group& group;
    const Traits& traits;
    const Brief& brief;
    const Body& body;
    const Mind& mind;
    const Exposure& exposure;
};

/// Takes in what they have learned, keeps their place on their route, and chooses another if they have reason to.
void reconsider(Plan& plan, const Wayfinding& way, const Walker& walker, const Course& course, const WayCues& cues);

}  // namespace earshot
