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
    /// Doors that they knew to be barred, and now see to be free.
    std::vector<Index> freed{};

    /// Smoke that they would turn back at lies before the next portal, or before the spot that they are going to.
    std::optional<KnownSmoke> smoke{};
    bool is_spot_beyond_smoke = false;
    /// The cell of their refuge, if they see that it is untenable.
    Index untenable_cell = kNone;
    /// The fires that are new to them or have changed, and whether they see any that they know of.
    std::vector<KnownFlames> flames{};
    bool sees_flames = false;

    bool empty() const {
        return barred.empty() && portals.empty() && leader == kNone && freed.empty() && !smoke &&
               !is_spot_beyond_smoke && untenable_cell == kNone && flames.empty() && !sees_flames;
    }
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
