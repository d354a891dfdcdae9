#pragma once

#include "core/project/scene.h"

namespace earshot {

/// The part of checkScene() for debris, triggers, lifts, and parents with their children.
void checkEarthquakeParts(const Scene& scene, Problems& problems);

}  // namespace earshot
