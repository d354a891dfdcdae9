#pragma once

#include "core/earthquake/damage_layout.h"
#include "core/fire/fds/fds_coverage.h"
#include "core/fire/fds/fds_results.h"
#include "core/fire/smoke_grid.h"
#include "core/project/scene.h"

namespace earshot {

/// Where something stands in the building.
struct Station {
    Index storey = kNone;
    Index room = kNone;
    /// On the floor.
    Vec3 at{};
};

struct PlacedFire {
    Fire fire{};
    Station station{};
    /// The tiles that its plume spreads over, with its own first. Empty when FDS gives the smoke.
    std::vector<Index> plume{};
};

struct PlacedEvent {
    Incident event{};
    Station station{};
    /// Each has its intensity.
    std::vector<EventCue> cues{};

    bool isOn(Tick tick) const {
        return tick >= toTicks(event.start_s) &&
               (!event.duration_s || tick < toTicks(event.start_s + *event.duration_s));
    }
    bool gives(Channel sense) const { return std::ranges::count(cues, sense, &EventCue::sense) > 0; }
};

struct PlacedZone {
    SmokeZone zone{};
    Index storey = kNone;
    Polygon area{};
    Box bounds{};
    Range z_m{};

    /// Of its full figures.
    double shareAt(double time_s) const;
};

/// A detector or a call point.
struct Initiator {
    Subject subject{};
    Station station{};
    /// Infinite for a call point.
    double trips_per_m = kInfinity;
};

/// A scene's fires, smoke, events and what starts its alarms, in its building. What could not be placed is left out.
struct Hazards {
    /// Null until a scene of this building has had smoke.
    std::shared_ptr<const SmokeGrid> grid{};
    std::vector<PlacedFire> fires{};
    std::vector<PlacedEvent> events{};
    std::vector<PlacedZone> zones{};
    std::vector<Initiator> detectors{};
    std::vector<Initiator> call_points{};
    Props props{};

    /// These are null without FDS results: what was read, and the same placed in the building.
    std::shared_ptr<const FdsResults> fds{};
    std::shared_ptr<const FdsField> fds_field{};
    /// By area. Empty without FDS results.
    std::vector<FdsCoverage> fds_coverage{};
    /// The time of the run after which nothing is known of the smoke.
    double smoke_known_until_s = kInfinity;

    bool isPerceptible() const { return grid || !events.empty(); }
    /// The rooms and stairs that the results cannot show to be tenable in any run, each with its `reason`. A run that
    /// outlasts the results adds more: see RoomTimes::no_data.
    std::vector<FdsCoverage> roomsWithoutData() const;
};

/// `grid` is that of an earlier scene of the same building, or null.
Hazards placeHazards(const Scene& scene, const Catalogue& catalogue, const Building& building,
                     std::shared_ptr<const SmokeGrid> grid, const FdsLoader& load_fds, Problems& problems);

/// When the first of the fires starts. Infinite if there is none.
double firstIgnitionS(const Hazards& hazards);

/// What must be said beside any result that smoke bears on. Empty if the scene has none.
std::string_view smokeCaveatOf(const Scene& scene);

}  // namespace earshot
