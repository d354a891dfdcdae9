#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Returns the alarms, detectors, call points and panel of a world that has no errors as an IFC4 file. It has the unit,
/// the coordinates and the map conversion of the model that the scene was imported from, and so lies over it. A device
/// keeps its GlobalId from one export to the next.
std::string devicesIfc(const World& world);

}  // namespace earshot
