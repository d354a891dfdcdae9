#pragma once

#include "core/geometry/point_grid.h"
#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// An index of the occupants who have a clue to pass on. A person must have held a clue for a perception period first,
/// so news spreads one conversation at a time.
class Informants {
public:
    /// Rebuilds the index. Call it once in each perception period.
    void gather(const People& people);

    /// Returns the nearest person within range who has a clue and whom this occupant can see, or kNone. People look
    /// around, so facing does not matter, and at arm's length smoke does not hide the speaker.
    Index tellerOf(Clue clue, const Surroundings& world, Index person, double range_m) const;

private:
    Index nearestWithin(double range_m, Clue clue, const Surroundings& world, Index person) const;

    std::vector<PointGrid> grids_{kClues.size(), PointGrid(3)};
};

}  // namespace earshot
