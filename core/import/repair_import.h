#pragma once

#include "core/import/job.h"
#include "core/simulation/world.h"

namespace earshot {

/// Mends or takes out whatever has an error, with a note, until the scene has none, and gives its world. What is the
/// user's, and so in `kept`, is never taken out.
std::shared_ptr<const World> settle(ImportJob& job, const Library& library, const Scene& kept = {});

/// Puts devices and the like that are outside every room into the nearest one, if that is within a distance.
void moveIntoRooms(ImportJob& job, double within_m);

}  // namespace earshot
