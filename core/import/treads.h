#pragma once

#include "core/geometry/patch.h"

namespace earshot {

/// A stair's centre line from its foot to its head, with Z in the model's own heights.
struct Climb {
    std::vector<Vec3> path{};
    double width_m = 0;
};

/// The flights that the level faces of a model make: three or more treads, each a riser above the last.
std::vector<Climb> findFlights(const Patches& faces);

/// Joins flights by landings, so that each goes from one floor to the next if it can.
std::vector<Climb> joinFlights(std::vector<Climb> flights, const std::vector<double>& floors_m);

}  // namespace earshot
