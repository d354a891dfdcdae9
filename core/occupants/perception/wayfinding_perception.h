#pragma once

#include "core/geometry/point_grid.h"
#include "core/occupants/perception/cue.h"
#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// What an occupant has just seen or been told about the way out.
struct WayCues {
    std::vector<BarredDoor> barred{};
    /// Portals that the occupant has learned lead toward an exit.
    std::vector<Index> portals{};
    /// A person to follow, and that person's exit.
    Index leader = kNone;
    Index leaders_exit = kNone;
    /// Doors that the occupant believed impassable, and now sees standing open.
    std::vector<Index> freed{};

    /// Smoke that would turn the occupant back lies before the next portal, or before the spot that they are going to.
    std::optional<KnownSmoke> smoke{};
    bool is_spot_beyond_smoke = false;
    /// The cell of the occupant's refuge, if they see that it is untenable.
    Index untenable_cell = kNone;
    /// The fires that are new to the occupant or have changed, and whether they see any while waiting to retry.
    std::vector<KnownFlames> flames{};
    bool sees_flames = false;

    bool empty() const {
        return barred.empty() && portals.empty() && leader == kNone && freed.empty() && !smoke &&
               !is_spot_beyond_smoke && untenable_cell == kNone && flames.empty() && !sees_flames;
    }
};

/// Finds the impassable doors, exits, signs and guides that an occupant notices.
class WayfindingPerception {
public:
    /// Rebuilds the indexes of the people who can inform or lead others.
    void gather(const Surroundings& world);
    /// Returns what an occupant notices about doors, signs and people to follow. lookForSmoke() adds the hazards.
    WayCues cuesFor(const Surroundings& world, Index person) const;

private:
    void hearOfDoors(const Surroundings& world, Index person, WayCues& cues) const;

    /// Returns one of the nearby people who are heading for the exit that most of them chose; kNone if there is no
    /// majority.
    Index oneOfTheMajority(const Surroundings& world, Index person) const;
    void findSomeoneToFollow(const Surroundings& world, Index person, WayCues& cues) const;

    /// The occupants who know of an impassable door, the guides, and all who are on their way to an exit.
    PointGrid tellers_{3};
    PointGrid guides_{10};
    PointGrid leavers_{3};
};

}  // namespace earshot
