#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Sixteen digits for the scene with its catalogue entries and its sounds, wherever its files lie and whether or not it
/// has been saved. The seed is no part of it. Throws InputError if a recording has changed since it was read.
std::string inputHashOf(const World& world);
/// The same with these catalogue entries, in place of those that the scene uses.
std::string inputHashOf(const World& world, const Catalogue& entries);

}  // namespace earshot
