#pragma once

#include "core/project/editing/arrange.h"

namespace earshot {

// A fragment is a scene of one storey that holds copies of some items. Parts without their room are held by a room
// that has no outline.

Scene fragmentOf(const Scene& scene, const Items& items);

/// Adds a fragment to a storey under free names, and gives what it added. Names within it follow each other. Left out
/// are parts that fall in no room, and stairs where there is no second storey.
Items paste(Scene& scene, Scene fragment, Index storey, const Move& move = {});

/// Makes copies of the items, each `step` on from the last, and gives them all.
Items repeat(Scene& scene, const Items& items, Vec2 step, int copies);

/// Takes into a scene those of a fragment's catalogue entries that it does not know.
void adoptEntries(Scene& scene, const Catalogue& offered, const Catalogue& installed);

}  // namespace earshot
