#pragma once

#include "core/fire/fire_layout.h"

namespace earshot {

/// Warnings of inputs that can be run as they are given, but that make any evacuation look better than it would be.
Problems cautionsOf(const Scene& scene, const Building& building, const Hazards& hazards);

}  // namespace earshot
