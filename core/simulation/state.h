#pragma once

#include "core/fire/tenability.h"
#include "core/navigation/places.h"
#include "core/occupants/population/people.h"
#include "core/occupants/population/personality.h"
#include "core/simulation/doorways.h"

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

/// What starts the alarms.
struct Detection {
    /// Where the scene fixes it, it is known from the start, and may be yet to come.
    Tick tick = kNever;
    /// The detector or call point, and who pressed it.
    std::optional<Subject> by{};
    Index person = kNone;

    /// The time that a sounder's start counts in. It is negative before the detection.
    Tick ticksSince(Tick now) const { return tick == kNever ? -1 : now - tick; }
};

/// The fire during a run.
struct FireState {
    /// Null unless the screening model has a fire.
    std::shared_ptr<const Haze> haze{};
    Detection detection{};
    /// These are by area.
    std::vector<Untenable> untenable{};
    std::vector<Tick> last_left{};
    /// How far the smoke has been followed. It goes on after the last person is out.
    Tick judged = 0;
};

struct Site;
class Outdoors;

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

/// Everything that changes during a run.
struct State {
    Tick tick = 0;
    People people{};
    Doorways doors{};
    FireState fire{};
    /// Oldest first. Routes refer into them, so none is ever dropped.
    std::vector<std::shared_ptr<const Terrain>> terrains{};
    std::vector<Firing> firings{};
    /// Oldest first.
    std::vector<BlowTaken> strikes{};
    /// One for each second, while emotion is on.
    std::vector<Moods> moods{};
    /// Whom the user walks, in a drill.
    Index player = kNone;
    Index out = 0;
    Index incapacitated = 0;
    /// Nothing more can change, although people are inside.
    bool is_steady = false;
    /// The world was edited after the run began, so the scene alone does not give this result.
    bool exploratory = false;
};

/// Shows that two runs went the same way. It does not depend on the number of threads.
std::uint64_t hashOf(const State& state);

}  // namespace earshot
