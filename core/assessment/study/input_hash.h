#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Returns sixteen hexadecimal digits that identify a scene with its catalogue entries, recordings and FDS results. The
/// seed, the files' locations and whether the scene is saved do not affect it. Throws InputError if a recording has
/// changed since it was read.
std::string inputHashOf(const World& world);
/// Returns the input hash with these catalogue entries in place of those that the scene uses.
std::string inputHashOf(const World& world, const Catalogue& entries);

}  // namespace earshot
