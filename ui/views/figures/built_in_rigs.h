#pragma once

#include "core/geometry/rig.h"

namespace earshot {

/// The kinds of built-in animated figure.
enum class BodyType : std::uint8_t { Adult, Child, Staff, WheelchairUser };

/// Makes a built-in figure with an animation clip for every Motion. A child is made at adult height, and is scaled when
/// drawn.
Rig builtInRig(BodyType body_type);

}  // namespace earshot
