#pragma once

#include "core/assessment/study/study_plan.h"

namespace earshot {

/// What is needed to run a study as a Slurm job array.
struct SlurmRequest {
    /// The earshot executable that the nodes run.
    std::filesystem::path program{};
    std::filesystem::path scene_file{};
    std::filesystem::path folder{};
    Index shards = 1;
    /// Options passed to sbatch for both jobs, such as "--time=2:00:00".
    std::vector<std::string> sbatch_options{};
    /// The design and scenario of the study's baseline.
    CaseId case_id{};
};

/// The Slurm job ids of the array of shards and of the merge.
struct SlurmJobs {
    std::string array{};
    std::string merge{};
};

/// Quotes any text as a single word of a shell command.
std::string shellQuoted(std::string_view text);

/// Submits a job array of the shards, and a merge job that waits for it. Each shard's plan is written first, so that no
/// shard can run on a scene that is edited later. Throws InputError.
SlurmJobs submitStudy(const StudyPlan& plan, const SlurmRequest& request);

/// Returns the JSON that `earshot study --slurm --json` prints.
std::string slurmJson(const SlurmJobs& jobs, const StudyPlan& plan, const SlurmRequest& request);

}  // namespace earshot
