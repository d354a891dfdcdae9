#pragma once

#include "core/assessment/study/run_record.h"
#include "core/assessment/study/statistics.h"
#include "core/assessment/study/study_plan.h"

namespace earshot {

struct RunRow {
    std::uint64_t seed = 0;
    std::uint64_t state_hash = 0;
    /// Everyone who is not out, and the casualties among them.
    Index inside = 0;
    Index incapacitated = 0;
    /// Why they are inside.
    Counts reasons{};
    std::optional<double> last_out_s{};
    std::array<double, kPartKeys.size()> parts_s{};

    Index remaining() const { return inside - incapacitated; }
    /// Nothing while anyone is inside.
    std::optional<double> egressS() const { return inside == 0 ? std::optional(last_out_s.value_or(0)) : std::nullopt; }
};

/// A count against time: its mean over the runs, and its 5th and 95th percentiles.
struct Band {
    std::vector<double> mean{};
    std::vector<double> low{};
    std::vector<double> high{};
};

struct DoorResult {
    std::string id{};
    bool is_exit = false;
    /// The mean over all runs.
    double people = 0;
    /// From the first person to the last, over the runs in which two or more passed.
    std::optional<double> flow_per_s{};
};

/// The time available in a room that people used, against the time that they needed.
struct RoomResult {
    std::string id{};
    bool is_stair = false;
    /// The earliest that it was untenable in any run.
    std::optional<double> available_s{};
    /// The latest that it was left. Missing if in some run it never was.
    std::optional<double> needed_s{};
    /// The least in any one run in which it was both left and untenable. Missing if that is time to spare, while
    /// in another run somebody was caught in it.
    std::optional<double> margin_s{};
    /// Those in which someone was in it once it was untenable, and those in which someone never left it.
    Index late_runs = 0;
    Index runs_never_left = 0;
    /// Why some run could not show how long it was tenable; empty if all could. Such a room has a time available and a
    /// margin only if someone was caught in it.
    std::string no_data{};
};

/// An option less the scene as drawn, seed by seed.
struct Difference {
    /// The seeds on which everyone got out of both.
    Index complete_pairs = 0;
    std::optional<Estimate> egress_s{};
    std::optional<Estimate> last_out_s{};
    std::optional<Estimate> people_inside{};
    std::optional<Estimate> incapacitated{};
    std::optional<Estimate> remaining{};
};

struct OptionResult {
    PlannedOption option{};
    EgressVerdict verdict{};
    Index people = 0;
    std::vector<RunRow> runs{};
    Index runs_with_people_inside = 0;
    /// Over the runs in which everyone got out, and over those in which anyone did.
    std::optional<Statistics> egress_s{};
    std::optional<Statistics> last_out_s{};
    /// Everyone who is not out; and the same people as casualties and the rest, which is how summaries give them.
    std::optional<Statistics> people_inside{};
    std::optional<Statistics> incapacitated{};
    std::optional<Statistics> remaining{};
    /// By group, over all runs.
    std::vector<PreMovementRecord> pre_movement{};
    /// The parts of the last person's time, over those same two sets of runs. Empty if there are none.
    std::vector<Statistics> egress_parts_s{};
    std::vector<Statistics> last_out_parts_s{};
    /// These are summed over the runs. The most numerous stayers are first.
    Counts outcomes{};
    Counts first_cues{};
    std::map<std::string, Counts> by_age{};
    std::map<std::string, Counts> by_hearing{};
    std::vector<Stayers> stayers{};
    /// Aware, moving and out, each `step_s`.
    double step_s = 1;
    std::array<Band, 3> headcounts{};
    /// The busiest first.
    std::vector<DoorResult> doors{};
    /// The worst first.
    std::vector<RoomResult> rooms{};
    /// Missing for the scene as drawn.
    std::optional<Difference> difference{};
};

struct StudyResult {
    StudyPlan plan{};
    /// It stopped because the means were known as closely as was asked.
    bool has_converged = false;
    std::vector<OptionResult> options{};

    const OptionResult& asDrawn() const { return options.front(); }
    Index runs() const { return asDrawn().runs.size(); }
};

RunRow rowOf(const RunRecord& record);
Difference differenceOf(std::span<const RunRow> option, std::span<const RunRow> as_drawn);

}  // namespace earshot
