#pragma once

#include <map>
#include <memory>

#include "core/acoustics/soundscape.h"
#include "core/building/sight_graph.h"
#include "core/fire/fire_layout.h"
#include "core/navigation/outdoors.h"
#include "core/navigation/places.h"
#include "core/occupants/perception/cue.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/placement.h"
#include "core/occupants/population/traits.h"
#include "core/simulation/library.h"

namespace earshot {

/// What follows from the storeys and stairs alone, whatever their doors do later.
struct Site {
    Building building{};
    SightGraph sight{};
    std::unique_ptr<const Ways> ways{};
    /// To any exit, with the doors as drawn.
    std::shared_ptr<const ExitField> exits{};
    std::vector<Index> rooms_without_route{};
    Problems problems{};
};

/// Who starts where.
struct Placement {
    std::vector<Occupant> occupants{};
    Problems problems{};
};

/// A scene baked for a run. It never changes, so any thread may read it; an edit makes a new one.
struct World {
    Scene scene{};
    std::shared_ptr<const Site> site{};
    std::shared_ptr<const Placement> placement{};
    Library library{};
    /// The entries that the scene uses.
    Catalogue catalogue{};
    std::vector<Sounder> sounders{};
    /// These are null under the direct model. The store is shared with the worlds before and after this one.
    std::shared_ptr<const Enclosure> enclosure{};
    std::shared_ptr<FieldStore> fields{};
    /// With the doors as drawn. Null too until withSound().
    std::shared_ptr<const Soundscape> soundscape{};
    /// The building and its sound from each tick on which a door opens or shuts. They have no people.
    std::map<Tick, std::shared_ptr<const World>> later{};
    std::shared_ptr<const Places> places{};
    std::shared_ptr<const Hazards> hazards{};
    /// Null unless the scene has a safe zone.
    std::shared_ptr<const Outdoors> outdoors{};
    /// By group.
    std::vector<Brief> briefs{};
    /// By person.
    std::vector<Traits> traits{};
    /// People who could not leave if they tried. These warnings are among `problems` too.
    Problems stranded{};
    /// Inputs that flatter every result, which summaries repeat. These are among `problems` too.
    Problems cautions{};
    /// With errors, the world can be shown but not run.
    Problems problems{};

    const Building& building() const { return site->building; }
    /// Whether people walk on from an exit, which they do if the ground leads to a safe zone but for loose obstacles.
    bool leadsToSafety(Index exit) const { return outdoors && outdoors->from(exit).route; }
    /// The world that is seen and heard at a tick.
    const World& at(Tick tick) const {
        const auto after = later.upper_bound(tick);
        return after == later.begin() ? *this : *std::prev(after)->second;
    }
    /// False while its sound is missing or only a draft.
    bool isFinal() const { return !enclosure || (soundscape && soundscape->isFull()); }
};

/// Checks and bakes all of a scene but its sound fields, sharing whatever an edit has not touched with `previous`.
std::shared_ptr<const World> prepareWorld(Scene scene, const Library& library, const World* previous = nullptr);

/// The traits of everyone in a world that has its placement and its hazards.
std::vector<Traits> drawPeople(const World& world);

/// The same world with its sound fields. Null if cancelled.
std::shared_ptr<const World> withSound(const World& world, const Effort& effort = {});

/// The sound of these sounders in a world that has the rooms model. Null if cancelled.
std::shared_ptr<const Soundscape> soundscapeOf(const World& world, std::vector<Sounder> sounders, Doors doors,
                                               const Effort& effort);

/// What the alarms make someone notice, by the world's model. The world must have its sound.
Cue noticeAlarms(const World& world, const Place& place, const Traits& traits, const Sounding& sounding = {});

}  // namespace earshot
