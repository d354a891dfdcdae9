#pragma once

#include "core/navigation/outdoors.h"
#include "core/occupants/population/people.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Places an occupant on the outdoor ground once they are clear of their exit, and records when they enter a safe zone.
/// Returns false while they are still at the exit.
bool trackOutdoorPosition(AssemblyRoute& assembly_route, Body& body, const Outdoors& outdoors, const Building& building,
                          const Traits& traits, Tick tick);

/// Moves an occupant outdoors clear of the movable obstacles as they are now, and finds their route again.
void replanAssemblyRoute(AssemblyRoute& assembly_route, Course& course, Body& body, const Outdoors& outdoors,
                         const Traits& traits);

/// Steers an occupant outdoors toward their own spot in a safe zone, where they stop. Someone who is cut off stops
/// where they are. `speed_mps` is their free speed on the level in clear air, and `thinks` makes them choose their aim
/// again.
void walkToSafety(AssemblyRoute& assembly_route, Course& course, Body& body, const Outdoors& outdoors, double speed_mps,
                  bool thinks, Tick tick);

}  // namespace earshot
