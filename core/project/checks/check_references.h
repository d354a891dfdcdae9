#pragma once

#include "core/project/scene.h"
#include "core/project/schema/value.h"

namespace earshot {

/// Reports each id of a scene that is empty or taken, and each reference that names no object or an unfit one. The
/// references to the catalogue are checked by catalogueOf().
void checkReferences(const Scene& scene, Problems& problems);

/// Reports each id of one list of objects that is empty, or that an earlier one has.
void checkIds(const ConstValue& list, Problems& problems);

}  // namespace earshot
