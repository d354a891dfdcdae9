#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// Cuts a storey into cells, marks those that a wall passes through and those that have a floor, and flood-fills the
/// rest into areas. It gives the areas that are outdoors or have a floor, grown until they reach into their walls. So
/// shafts and the insides of solid things are left out. With no `floor`, every area has one.
Polygons floodedAreas(const std::vector<Segment>& walls, const Polygons& floor);

}  // namespace earshot
