#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// The version whose saved studies need firstReleaseInputHashOf().
inline constexpr std::string_view kFirstRelease = "0.1.0";

/// Returns the input hash that version 0.1.0 gives this scene, for matching the studies that it saved. That version has
/// other values in a few catalogue entries, and leaves its own defaults out of the hash.
std::string firstReleaseInputHashOf(const World& world);

}  // namespace earshot
