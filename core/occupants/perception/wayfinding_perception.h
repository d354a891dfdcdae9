#pragma once

#include "core/geometry/point_grid.h"
#include "core/occupants/perception/cue.h"
#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// What a person has just seen or been told about the way out.
struct WayCues {
    std::vector<BarredDoor> barred{};
    /// Portals that lead out.
    std::vector<Index> portals{};
    /// Someone to follow, and their exit.
    Index leader = kNone;
    Index leaders_exit = kNone;
    /// The portal ahead, if smoke or flames bar the way to it.
    Index smoky = kNone;
    std::optional<HotSpot> flames{};

    bool empty() const { return barred.empty() && portals.empty() && leader == kNone && smoky == kNone && !flames; }
};

/// Finds the barred doors, exits, signs and guides that a person notices.
class Lookout {
public:
    void gather(const Surroundings& world);
    WayCues cuesFor(const Surroundings& world, Index person) const;

private:
    void hearOfDoors(const Surroundings& world, Index person, WayCues& cues) const;

    /// One of those around them who make for the exit that most do; kNone if there is no majority.
    Index oneOfTheMajority(const Surroundings& world, Index person) const;
    void findCompany(const Surroundings& world, Index person, WayCues& cues) const;

    /// Those who know of a barred door, guides, and all who are on their way to an exit.
    PointGrid tellers_{3};
    PointGrid guides_{10};
    PointGrid leavers_{3};
};

}  // namespace earshot
