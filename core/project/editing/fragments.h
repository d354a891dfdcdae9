#pragma once

#include "core/project/editing/arrange.h"

namespace earshot {

// A fragment is a scene of one storey that holds copies of some items. Parts without their room are held by a room
// that has no outline.

/// Copies items into a new fragment.
Scene fragmentOf(const Scene& scene, const Items& items);

/// Adds a fragment to a storey under unused names, and returns the added items. References within the fragment follow
/// the new names. Parts that fall in no room are left out, and so are stairs if there is no second storey.
Items paste(Scene& scene, Scene fragment, Index storey, const PlanTransform& move = {});

/// Makes copies of the items, each offset by `step` from the last, and returns all the copies.
Items repeat(Scene& scene, const Items& items, Vec2 step, int copies);

/// Adds to a scene's catalogue each offered entry that is in neither that catalogue nor the installed one.
void adoptEntries(Scene& scene, const Catalogue& offered, const Catalogue& installed);

}  // namespace earshot
