#pragma once

#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// By room, the floor area of the enclosure that it is part of: itself, and every room that wide openings join to it.
std::vector<double> enclosedAreasM2(const Building& building, const Enclosure& enclosure);

}  // namespace earshot
