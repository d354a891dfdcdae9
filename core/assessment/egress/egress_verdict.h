#pragma once

#include "core/assessment/egress/outcome.h"
#include "core/assessment/egress/room_times.h"

namespace earshot {

// The answer to "will everyone get out in time?", for one run or many. The commands, the window and the report all lead
// with it.

/// `Unproven` is for runs in which nothing went wrong, but which do not show the required margin either.
enum class Grade { Fail, Unproven, Pass };

template <>
struct Names<Grade> {
    static constexpr std::array<std::string_view, 3> kNames{"fail", "unproven", "pass"};
};

/// What a verdict needs to know of a run, besides its people and its rooms. A study saves it with each run.
struct RunConditions {
    Tick ended = 0;
    /// It stopped with people inside while something could still change.
    bool is_cut_short = false;
    /// Why the alarm never sounded. Empty if it did, or if the scenario needs none.
    std::string silence{};
    bool has_smoke = false;
    Tick smoke_followed = 0;
    /// The runs of the first release saved none, and are held to the default.
    Tick required_margin = toTicks(Settings().required_margin_s);
    std::vector<std::string> rooms_without_data{};
    /// Reasons to distrust a good result, as sentences.
    std::vector<std::string> cautions{};
};

RunConditions conditionsOf(const World& world, const State& state);

/// Why no run of this world can have an alarm, as in "nothing detects the fire". Empty if it can, or needs none.
std::string certainSilenceOf(const World& world);
/// The world's cautions as sentences, with those on its choice of models.
std::vector<std::string> cautionTextsOf(const World& world);

struct EgressVerdict {
    Grade grade = Grade::Unproven;
    /// The worst fact, after a word that the run was cut short if it was.
    std::string headline{};
    /// Whatever else bears on the grade, as sentences, the worst first.
    std::vector<std::string> details{};
    Index runs_cut_short = 0;
    Index runs_without_alarm = 0;
    /// The least ASET less RSET of any room in any run. Where the smoke was not followed until that room was untenable,
    /// it is the margin that was shown. Missing without smoke, and where some room was never left or has no data.
    std::optional<double> least_margin_s{};
    double required_margin_s = 0;
};

/// Gathers the runs of one design, and gives the verdict on them all.
class EgressAssessment {
public:
    /// `rooms` holds at least those that were used.
    void add(const RunConditions& conditions, const OutcomeCounts& outcomes, std::span<const RoomTimes> rooms);

    /// `preface` is a reason to distrust all of the runs. If there is one it comes first, and they cannot pass.
    EgressVerdict verdict(const std::string& preface = {}) const;

private:
    struct Finding {
        Grade grade;
        std::string headline;
        std::string detail{};
    };
    struct Margin {
        std::string room{};
        double margin_s = kInfinity;
        /// The room was still tenable when the smoke was no longer followed.
        bool is_lower_bound = false;
    };
    /// The worst first.
    std::vector<Finding> failures() const;
    Finding marginFinding() const;
    /// " in 3 of 30 runs", or nothing where there is only one.
    std::string inRuns(Index some) const;

    Index runs_ = 0;
    OutcomeCounts outcomes_{};
    /// Those of the last run, with the silence and the end of the last that had a silence or was cut short.
    RunConditions conditions_;
    Index runs_cut_short_ = 0;
    Index runs_without_alarm_ = 0;
    Index runs_with_casualties_ = 0;
    Index runs_with_people_remaining_ = 0;
    Index late_runs_ = 0;
    std::vector<std::string> late_rooms_;
    std::vector<std::string> rooms_without_data_;
    /// Those of any run.
    std::vector<std::string> cautions_;
    Margin least_;
};

/// The verdict on one run.
EgressVerdict verdictOn(const World& world, const State& state);

}  // namespace earshot
