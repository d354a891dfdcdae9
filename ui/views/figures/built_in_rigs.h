#pragma once

#include "core/geometry/rig.h"

namespace earshot {

enum class Build : std::uint8_t { Adult, Child, Staff, WheelchairUser };

/// One of the figures that come with the program, with every clip. A child is made at an adult's height.
Rig ownRig(Build build);

}  // namespace earshot
