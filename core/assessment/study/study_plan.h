#pragma once

#include "core/project/design_option.h"
#include "core/simulation/world.h"

namespace earshot {

inline constexpr Range kRunsRange{1, 100000};
inline constexpr Range kShardsRange{1, 1000};
inline constexpr Range kConvergeRangePercent{0.01, 100};
inline constexpr Index kMostOptions = 50;

/// One of several equal parts of a study, which takes every `count`th run.
struct Shard {
    /// The shard's number, starting at 1.
    Index number = 1;
    Index count = 1;

    bool operator==(const Shard&) const = default;
    /// Returns whether a run, counted from 0, belongs to this shard.
    bool takes(Index run) const { return run % count == number - 1; }
    /// Formats the shard as in "2/5".
    std::string text() const { return std::to_string(number) + '/' + std::to_string(count); }
};

/// Parses "I/N". Throws InputError.
Shard parseShard(std::string_view text);

/// The user's settings for a study.
struct StudyRequest {
    Index runs = 100;
    /// The seed of the first run, by default the scene's. Each later run takes the next seed.
    std::optional<std::uint64_t> first_seed{};
    /// Stops the study once the confidence interval of each option's mean time of the last occupant out is within this
    /// percentage of that mean.
    std::optional<double> converge_percent{};
    std::vector<DesignOption> options{};
    Shard shard{};
    /// The project that the scene belongs to, for options that name its other designs and scenarios. It may be null.
    std::shared_ptr<const Project> project{};
};

/// A design option in a study, with the hash of the inputs that it produces.
struct PlannedOption {
    std::string name{};
    std::string changes{};
    std::string input_hash{};

    bool operator==(const PlannedOption&) const = default;
};

/// Everything that determines a study's result, as saved in study.json.
struct StudyPlan {
    std::string version{};
    /// The model hash of the program that made the runs. It is empty in studies saved by version 0.1.0.
    std::string model_hash{};
    std::string scene{};
    std::uint64_t first_seed = 1;
    Index runs = 0;
    /// The precision at which to stop, as in StudyRequest, or zero to make every run.
    double converge_percent = 0;
    /// The design options. The first is the baseline, which is the scene as drawn.
    std::vector<PlannedOption> options{};
    Shard shard{};
    /// Limitations of the models that must be shown with the result.
    std::vector<std::string> caveats{};
    std::vector<Problem> warnings{};
};

/// Returns whether a study's runs were made by this version of the program with the same models.
bool hasCurrentModels(const StudyPlan& plan);

/// Returns why the runs of one plan cannot be used for another, such as "its first seed is 7, not 1". It is empty if
/// they can.
std::string differenceBetween(const StudyPlan& found, const StudyPlan& wanted);

/// The name of the first option that is of a design or a scenario which has been edited or deleted since the study was
/// run. It is empty if there is none. `world` is the study's main case, from the project in `file`.
std::string firstOutdatedOption(const StudyPlan& plan, const World& world, const Project& project,
                                const std::filesystem::path& file);

/// A study's plan, with a world for each option. The worlds' sound need not have been traced.
struct Study {
    StudyPlan plan{};
    std::vector<std::shared_ptr<const World>> worlds{};
};

/// Plans a study and prepares the world of each option. `world` must have no errors, and `file` is its scene's. Throws
/// InputError, for example if an option's scene has errors.
Study planStudy(const std::shared_ptr<const World>& world, const std::filesystem::path& file,
                const StudyRequest& request);

}  // namespace earshot
