#pragma once

#include "core/project/scene.h"

namespace earshot {

/// The rules for earthquakes and their damage, fixtures, triggers and identities.
void checkEarthquakeParts(const Scene& scene, Problems& problems);

}  // namespace earshot
