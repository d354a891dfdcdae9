#pragma once

#include <map>
#include <stop_token>

#include "core/assessment/egress/egress_verdict.h"

namespace earshot {

// What a study keeps of one run. It holds only whole numbers and names, so it reads back exactly, also in a version
// that knows more outcomes or senses.

/// People, by the name of an outcome or of a sense.
using Counts = std::map<std::string, Index>;

inline Index countOf(const Counts& counts, std::string_view name) {
    const auto found = counts.find(std::string(name));
    return found == counts.end() ? 0 : found->second;
}

/// Names that are of no outcome of this version are left out.
OutcomeCounts outcomeCountsOf(const Counts& outcomes);

inline constexpr std::array<std::string_view, 5> kAgeBands{"under 18", "18-39", "40-59", "60-79", "80+"};
/// The keys of the parts of a person's time, in their order.
inline constexpr std::array<std::string_view, 5> kPartKeys{"detection_s", "alarm_delay_s", "noticing_s",
                                                           "pre_movement_s", "travel_s"};

struct DoorRecord {
    std::string id{};
    bool is_exit = false;
    Index people = 0;
    /// From the first crossing to the last.
    Tick in_use = 0;
};

struct RoomRecord {
    std::string id{};
    bool is_stair = false;
    Tick untenable = kNever;
    Tick last_left = kNever;
    Index inside = 0;
    /// As in RoomTimes.
    std::string no_data{};
};

/// People of one group, from one room, who stayed inside for one reason.
struct Stayers {
    std::string group{};
    std::string room{};
    std::string reason{};
    Index people = 0;
};

/// The pre-movement times that were applied to those of one group who chose to escape.
struct PreMovementRecord {
    std::string group{};
    Index people = 0;
    Tick sum = 0;
    Tick least = 0;
    Tick most = 0;

    void add(const PreMovementRecord& more);
};

struct RunRecord {
    std::uint64_t seed = 0;
    std::uint64_t state_hash = 0;
    Index people = 0;
    Counts outcomes{};
    Counts first_cues{};
    std::map<std::string, Counts> by_age{};
    std::map<std::string, Counts> by_hearing{};
    std::vector<Stayers> stayers{};
    Tick last_out = kNever;
    /// Those of the last person out.
    std::array<Tick, kPartKeys.size()> parts{};
    /// How many are aware, moving and out, each `step` from the start to the end of the run.
    Tick step = kTicksPerSecond;
    std::vector<std::array<Index, 3>> headcounts{};
    /// The doors that were used.
    std::vector<DoorRecord> doors{};
    /// In a scene with smoke, the rooms and stairs that were used.
    std::vector<RoomRecord> rooms{};
    std::vector<PreMovementRecord> pre_movement{};
    RunConditions conditions{};
};

RunRecord recordOf(const World& world, const State& state);
/// Runs a world that has its sound to the end, on this thread. Nothing if cancelled.
std::optional<RunRecord> recordRun(const World& world, std::uint64_t seed, const std::stop_token& cancelled);

}  // namespace earshot
