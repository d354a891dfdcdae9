#pragma once

#include "core/geometry/point_grid.h"
#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// Everyone who has a clue to pass on. A person must have held it for a perception period, so news passes one
/// conversation at a time.
class Informants {
public:
    /// Call once in each perception period.
    void gather(const People& people);

    /// The nearest person within range who has a clue and whom this one sees; kNone if there is nobody. People look
    /// around, so facing does not matter. At arm's length they need not be seen.
    Index tellerOf(Clue clue, const Surroundings& world, Index person, double range_m) const;

private:
    Index nearestWithin(double range_m, Clue clue, const Surroundings& world, Index person) const;

    std::vector<PointGrid> grids_{kClues.size(), PointGrid(3)};
};

}  // namespace earshot
