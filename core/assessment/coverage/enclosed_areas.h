#pragma once

#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// Returns, for each room, its floor area together with that of every room joined to it by wide openings.
std::vector<double> enclosedAreasM2(const Building& building, const Enclosure& enclosure);

}  // namespace earshot
