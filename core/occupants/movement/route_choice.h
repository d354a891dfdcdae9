#pragma once

#include "core/occupants/movement/walker.h"
#include "core/occupants/perception/wayfinding_perception.h"

namespace earshot {

/// Takes in what a person has learned, keeps their place on their route, and chooses another if they have reason to.
void reconsider(Plan& plan, const Wayfinding& way, const Walker& walker, const Course& course, const WayCues& cues);

}  // namespace earshot
