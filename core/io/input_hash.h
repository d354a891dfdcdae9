#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Sixteen digits for the scene with its catalogue entries and its sounds, wherever its files lie and whether or not it
/// has been saved.
std::string inputHashOf(const World& world);

}  // namespace earshot
