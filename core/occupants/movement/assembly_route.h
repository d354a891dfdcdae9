#pragma once

#include "core/navigation/outdoors.h"
#include "core/occupants/population/people.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Puts someone who has left their exit behind on the ground, and notes when they enter a safe zone. False while they
/// are still at their exit.
bool keepOnGround(Outing& outing, Body& body, const Outdoors& outdoors, const Building& building, const Traits& traits,
                  Tick tick);

/// Moves someone on the ground clear of its loose obstacles as they are now, and finds their way afresh.
void adaptToGround(Outing& outing, Course& course, Body& body, const Outdoors& outdoors, const Traits& traits);

/// Sets the course of someone on the ground toward their own spot in a safe zone, where they come to rest.
/// Someone who is cut off rests where they are. `speed_mps` is their free speed on the level in clear air.
void walkToSafety(Outing& outing, Course& course, Body& body, const Outdoors& outdoors, double speed_mps, bool thinks,
                  Tick tick);

}  // namespace earshot
