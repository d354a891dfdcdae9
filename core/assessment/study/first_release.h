#pragma once

#include "core/simulation/world.h"

namespace earshot {

inline constexpr std::string_view kFirstRelease = "0.1.0";

/// The input hash that the first release gave the same scene, by which its saved studies are matched. That release had
/// other figures in a few of the catalogue's entries, and left out of the hash what were then defaults.
std::string firstReleaseInputHashOf(const World& world);

}  // namespace earshot
