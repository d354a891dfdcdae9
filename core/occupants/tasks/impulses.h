#pragma once

#include "core/earthquake/damage_layout.h"
#include "core/occupants/movement/route_choice.h"

namespace earshot {

/// What may draw someone off their way out.
struct Lures {
    const Scene& scene;
    const Building& building;
    const Places& places;
    std::span<const PlacedRailing> railings;
    Tick tick = 0;
};

/// Sets the intent of someone who is leaving, if they make for a lift or a railing first. False if they do not.
bool followImpulse(Mind& mind, const Plan& plan, const Traits& traits, const Body& body, double fear,
                   const Lures& lures);

}  // namespace earshot
