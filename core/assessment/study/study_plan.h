#pragma once

#include "core/project/design_option.h"
#include "core/simulation/world.h"

namespace earshot {

inline constexpr Range kRunsRange{1, 100000};
inline constexpr Range kShardsRange{1, 1000};
inline constexpr Range kConvergeRangePercent{0.01, 100};
inline constexpr Index kMostOptions = 50;

/// One of some equal parts of a study. It takes every `count`th run.
struct Shard {
    /// From 1.
    Index number = 1;
    Index count = 1;

    bool operator==(const Shard&) const = default;
    bool takes(Index run) const { return run % count == number - 1; }
    /// "2/5"
    std::string text() const { return std::to_string(number) + '/' + std::to_string(count); }
};

/// From "I/N". Throws InputError.
Shard parseShard(std::string_view text);

/// What the user asks of a study.
struct StudyRequest {
    Index runs = 100;
    /// Without it, the scene's. Each run takes the next.
    std::optional<std::uint64_t> first_seed{};
    /// Stop once each mean time is known to within this much of itself.
    std::optional<double> converge_percent{};
    std::vector<DesignOption> options{};
    Shard shard{};
    /// The project that the scene is a case of, for options that name its other designs and scenarios. It may be null.
    std::shared_ptr<const Project> project{};
};

struct PlannedOption {
    std::string name{};
    std::string changes{};
    std::string input_hash{};

    bool operator==(const PlannedOption&) const = default;
};

/// All that a study's result rests on.
struct StudyPlan {
    std::string version{};
    /// That of the program which made its runs. Version 0.1.0 saved none.
    std::string model_hash{};
    std::string scene{};
    std::uint64_t first_seed = 1;
    Index runs = 0;
    /// Zero to make every run.
    double converge_percent = 0;
    /// The first is the scene as drawn.
    std::vector<PlannedOption> options{};
    Shard shard{};
    /// What must be said beside the result.
    std::vector<std::string> caveats{};
    std::vector<Problem> warnings{};
};

/// Whether a study's runs were made by the models of this very program.
bool hasCurrentModels(const StudyPlan& plan);

/// Why the runs of one plan cannot be used for another, as in "its first seed is 7, not 1". Empty if they can.
std::string differenceBetween(const StudyPlan& found, const StudyPlan& wanted);

/// A plan, with a world for each option. They have no sound yet.
struct Study {
    StudyPlan plan{};
    std::vector<std::shared_ptr<const World>> worlds{};
};

/// `world` has no errors, and `file` is its scene's. Throws InputError, also for an option whose scene has errors.
Study planStudy(const std::shared_ptr<const World>& world, const std::filesystem::path& file,
                const StudyRequest& request);

}  // namespace earshot
