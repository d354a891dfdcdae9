#pragma once

#include "core/project/checks/ids.h"

namespace earshot {

/// The rules for earthquakes and their damage, fixtures, triggers and identities.
void checkEarthquakeParts(const Scene& scene, const NamedIds& ids, Problems& problems);

}  // namespace earshot
