#pragma once

#include "core/building/room_position.h"
#include "core/fire/fds/fds_coverage.h"
#include "core/fire/fds/fds_results.h"
#include "core/fire/smoke_grid.h"
#include "core/project/scene.h"

namespace earshot {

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

/// A scene's fires, smoke and events, in its building. What could not be placed is left out.
struct Hazards {
    /// Null if the scene has no smoke.
    std::shared_ptr<const SmokeGrid> grid{};
    std::vector<PlacedFire> fires{};
    std::vector<PlacedEvent> events{};
    std::vector<PlacedZone> zones{};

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

/// What the tiles of the smoke model are made from.
struct SmokeGridInput {
    std::shared_ptr<const Building> building{};
    bool operator==(const SmokeGridInput&) const = default;
};

SmokeGrid bake(const SmokeGridInput& input, Problems& problems);

/// What Hazards are made from.
struct HazardsInput {
    /// FDS results that have been read, with all that decides how they are placed and judged.
    struct Fds {
        FdsSource source{};
        /// Null if they could not be read.
        std::shared_ptr<const FdsResults> results{};
        double tenable_height_m = 0;
        double tenable_visibility_m = 0;
        std::optional<double> duration_s{};
        bool operator==(const Fds&) const = default;
    };

    std::shared_ptr<const Building> building{};
    /// Null if the scene has no smoke.
    std::shared_ptr<const SmokeGrid> grid{};
    /// The start of one that an earthquake ignites already counts from the damage.
    std::vector<Fire> fires{};
    std::vector<Incident> events{};
    std::vector<EventKind> event_kinds{};
    std::vector<SmokeZone> smoke_zones{};
    std::optional<Fds> fds{};
    bool operator==(const HazardsInput&) const = default;
};

/// Gathers the hazards of a scene, and reads its FDS results. A file that cannot be read is reported in `problems`.
HazardsInput hazardsInputOf(const Scene& scene, const Catalogue& catalogue, std::shared_ptr<const Building> building,
                            std::shared_ptr<const SmokeGrid> grid, const FdsLoader& load_fds, Problems& problems);

Hazards bake(const HazardsInput& input, Problems& problems);

/// When the first of the fires starts. Infinite if there is none.
double firstIgnitionS(const Hazards& hazards);

/// What must be said beside any result that smoke bears on. Empty if the scene has none.
std::string_view smokeCaveatOf(const Scene& scene);

}  // namespace earshot
