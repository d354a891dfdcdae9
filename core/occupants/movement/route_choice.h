#pragma once

#include "core/occupants/movement/walker.h"
#include "core/occupants/perception/wayfinding_perception.h"

namespace earshot {

/// Adds the cues to an occupant's knowledge, tracks their progress along their route, and chooses another route if they
/// have reason to.
void updateRoute(Plan& plan, const Wayfinding& way, const Walker& walker, const Course& course, const WayCues& cues);

}  // namespace earshot
