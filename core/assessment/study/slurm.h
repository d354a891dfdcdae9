#pragma once

#include "core/assessment/study/study_plan.h"

namespace earshot {

struct SlurmRequest {
    /// The earshot that the nodes run.
    std::filesystem::path program{};
    std::filesystem::path scene_file{};
    std::filesystem::path folder{};
    Index shards = 1;
    /// Given to sbatch for both jobs, such as "--time=2:00:00".
    std::vector<std::string> sbatch_options{};
    /// The design and the scenario of the scene as drawn.
    CaseId case_id{};
};

struct SlurmJobs {
    std::string array{};
    std::string merge{};
};

/// One word of a shell command, whatever the text holds.
std::string shellWord(std::string_view text);

/// Writes the plan of each shard, so that none can run on a scene that is edited later, and the two scripts. Then it
/// submits a job array of the shards, and a merge that waits for it. Throws InputError.
SlurmJobs submitStudy(const StudyPlan& plan, const SlurmRequest& request);

std::string slurmJson(const SlurmJobs& jobs, const StudyPlan& plan, const SlurmRequest& request);

}  // namespace earshot
