#pragma once

#include "core/acoustics/soundscape.h"
#include "core/alarm_system/detection_system.h"
#include "core/base/bake_cache.h"
#include "core/building/door_plan.h"
#include "core/building/sight_graph.h"
#include "core/earthquake/damage_layout.h"
#include "core/fire/tenability.h"
#include "core/navigation/outdoors.h"
#include "core/navigation/places.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"
#include "core/simulation/library.h"

namespace earshot {

/// A compiled building, with the graphs by which it is seen and walked through. No door's state is part of it.
struct Site {
    explicit Site(Building compiled) : building(std::move(compiled)), sight(sightGraphOf(building)), ways(building) {}
    // The navigation graph refers to the building.
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site() = default;

    Building building;
    SightGraph sight;
    Ways ways;
};

class SoundscapeCache;

/// A scene with what each model has baked from it. It never changes, so any thread may read it; an edit makes a new
/// one.
struct World {
    Scene scene{};
    Library library{};
    /// The scene's own entries, and the installed ones that it uses.
    Catalogue catalogue{};

    std::shared_ptr<const Site> site{};
    std::shared_ptr<const DoorPlan> doors{};

    std::vector<Sounder> sounders{};
    /// These are null under the direct model. The store is shared with the worlds before and after this one.
    std::shared_ptr<const Enclosure> enclosure{};
    std::shared_ptr<AlarmFieldCache> fields{};
    /// With the doors as they are drawn to stand in an alarm, and with others. Both are null too until withSound().
    std::shared_ptr<const Soundscape> soundscape{};
    std::shared_ptr<SoundscapeCache> other_soundscapes{};

    std::shared_ptr<const Hazards> hazards{};
    /// Null unless the scene has smoke.
    std::shared_ptr<const TenabilityEvaluator> tenability{};
    std::shared_ptr<const DetectionSystem> detection{};
    std::shared_ptr<const DamageLayout> damage_layout{};

    std::shared_ptr<const Places> places{};
    /// Null unless the scene has a safe zone.
    std::shared_ptr<const Outdoors> outdoors{};
    /// Those with no route to any exit, by the doors as drawn.
    std::vector<Index> rooms_without_route{};

    std::shared_ptr<const Placement> placement{};
    /// By group.
    std::vector<Brief> briefs{};
    /// By person.
    std::vector<Traits> traits{};

    /// Inputs that flatter every result, which summaries repeat. These are among `problems` too.
    Problems cautions{};
    /// With errors, the world can be shown but not run.
    Problems problems{};
    /// All of the above that the next world can share.
    BakeCache bakes{};

    const Building& building() const { return site->building; }
    /// Whether people walk on from an exit, which they do if the ground leads to a safe zone but for loose obstacles.
    bool leadsToSafety(Index exit) const { return outdoors && outdoors->from(exit).route; }
    /// False while its sound is missing or only a draft.
    bool isFinal() const { return !enclosure || (soundscape && soundscape->isFull()); }
};

/// Checks and bakes all of a scene but its sound fields. A model whose input is the same as in `previous` is not run
/// again.
std::shared_ptr<const World> prepareWorld(Scene scene, const Library& library, const World* previous = nullptr);

/// The same world, with its people placed and drawn by another seed. Throws InputError if they do not fit.
std::shared_ptr<const World> withSeed(const World& world, std::uint64_t seed);

/// The input for the places of a scene in a site, which may be the world's with debris on its floors.
PlacesInput placesInputOf(const Scene& scene, const std::shared_ptr<const Site>& site);

/// The same world with its sound fields. Null if cancelled.
std::shared_ptr<const World> withSound(const World& world, const TraceOptions& trace_options = {});

/// The sound of these sounders in a world that has the rooms model. Null if cancelled.
std::shared_ptr<const Soundscape> soundscapeOf(const World& world, std::vector<Sounder> sounders,
                                               const OpenDoors& doors, const TraceOptions& trace_options);

/// The sound of a world's own sounders with other doors open, as in a run. It is traced when it is first asked for. The
/// world must have its sound. Null if cancelled.
std::shared_ptr<const Soundscape> soundscapeWith(const World& world, const OpenDoors& doors,
                                                 const TraceOptions& trace_options);

/// What the alarms make someone notice, by the world's model and with its doors as drawn. It must have its sound.
Cue noticeAlarms(const World& world, const Place& place, const Traits& traits, const ActiveAlarms& active_alarms = {});

}  // namespace earshot
