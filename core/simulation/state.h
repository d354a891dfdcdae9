#pragma once

#include "core/fire/smoke_flow.h"
#include "core/occupants/movement/neighbours.h"
#include "core/occupants/perception/emotion_contagion.h"
#include "core/occupants/perception/sensing.h"
#include "core/occupants/perception/wayfinding_perception.h"
#include "core/occupants/tasks/tasks.h"
#include "core/simulation/doorways.h"
#include "core/simulation/drill_log.h"
#include "core/simulation/world.h"

namespace earshot {

/// A person's status changed.
struct Event {
    Tick tick = 0;
    Index person = kNone;
    Status became = Status::Unaware;
};

struct BlowTaken {
    Tick tick = 0;
    Index person = kNone;
    Blow blow = Blow::None;
};

/// Someone set off a trigger.
struct Firing {
    Index trigger = kNone;
    Tick tick = 0;
    Index person = kNone;
    /// It had been set off before, so it only showed its message.
    bool is_repeat = false;
};

/// The fire during a run.
struct FireState {
    /// The world's, or a copy in which the player of a drill has put out a fire.
    std::shared_ptr<const Hazards> hazards{};
    /// The screening model, and its smoke as it last was. Both are missing unless it has a fire.
    std::optional<SmokeFlow> flow{};
    std::shared_ptr<const SmokeField> smoke_field{};
    /// These are by area.
    std::vector<Untenable> untenable{};
    std::vector<Tick> last_left{};
    /// How far the smoke has been followed. It goes on after the last person is out.
    Tick judged = 0;
};

/// The floor as people can walk it, from one change of its debris or loose obstacles until the next. Its cells and
/// portals are those of the world.
struct Terrain {
    std::shared_ptr<const Site> site{};
    std::shared_ptr<const Places> places{};
    /// Null unless the scene has a safe zone.
    std::shared_ptr<const Outdoors> outdoors{};
    /// Where the change can be seen, in rising order.
    std::vector<Index> changed_cells{};
};

/// The means over those of one type who are aware, and neither down nor gone.
struct Mood {
    std::uint32_t people = 0;
    float fear = 0;
    float hope = 0;
    /// That which they would walk at on the level, with nobody in the way.
    float speed_mps = 0;
};
/// By TemperType.
using Moods = std::array<Mood, Names<TemperType>::kNames.size()>;

/// Who and what is where, gathered a few times a second so that each person need not search the whole building.
struct SpatialIndexes {
    Sensing sensing{};
    Lookout lookout{};
    Onlookers onlookers{};
    Queues queues{};
    Neighbourhood neighbourhood{0};
    /// When the lists of neighbours are next made.
    Tick next_search = 0;
};

/// Everything that changes during a run. With its world, a copy of it goes on exactly as the run does.
struct State {
    Tick tick = 0;
    People people{};
    Doorways doors{};
    FireState fire{};
    Detection detection{};
    /// The alarms' sound while anyone still listens for it, under the rooms model, and the doors that it was traced
    /// with.
    std::shared_ptr<const Soundscape> soundscape{};
    OpenDoors soundscape_doors{};
    /// Oldest first. Routes refer into them, so none is ever dropped.
    std::vector<std::shared_ptr<const Terrain>> terrains{};
    std::vector<Firing> firings{};
    /// Oldest first.
    std::vector<BlowTaken> strikes{};
    /// Those that the next tick carries out.
    std::vector<Jump> jumps{};
    /// One for each second, while emotion is on.
    std::vector<Moods> moods{};
    std::optional<DrillLog> drill{};
    SpatialIndexes indexes{};

    /// Those who have been incapacitated since the last events were given out.
    std::vector<Event> unreported{};
    Index out = 0;
    Index incapacitated = 0;
    /// Those who have neither set off nor collapsed.
    Index lingering = 0;
    /// Somebody is a stranger or a follower.
    bool has_wayfinders = false;
    /// A hash of what everyone knew, did and had suffered a minute ago at most.
    std::uint64_t progress = 0;
    /// Nothing more can change, although people are inside.
    bool is_steady = false;
    /// The run has not taken a step in its present world.
    bool is_world_new = true;
    /// The world was edited after the run began, so the scene alone does not give this result.
    bool exploratory = false;

    /// Whom the user walks, in a drill; otherwise kNone.
    Index player() const { return drill ? drill->person : kNone; }
    /// The floor as it can be walked now.
    const Terrain& terrain() const { return *terrains.back(); }
    /// The air at this tick. It refers into the state.
    Atmosphere air() const { return {*fire.hazards, fire.smoke_field.get(), tick}; }
};

/// Shows that two runs went the same way. It covers all of the state but what is derived from the rest, and does
/// not depend on the number of threads.
std::uint64_t hashOf(const State& state);

}  // namespace earshot
