#pragma once

#include "core/assessment/study/study_folder.h"
#include "core/assessment/study/study_result.h"

namespace earshot {

// The functions in this file throw InputError.

/// How a study is executed: its threads, cancellation and progress reports. None of these affects the result.
struct StudyRunOptions {
    /// The number of threads, or zero for one on each core.
    int threads = 0;
    std::stop_token cancelled{};
    /// Called with the number of runs on disk and the most that there will be. Only one thread calls it at a time.
    std::function<void(Index done, Index all)> progress{};
    /// Called from any thread with the share of the alarms whose sound has been traced, before the runs.
    std::function<void(double)> tracing_progress{};

    /// Returns the options for tracing sound in full as a part of this work.
    TraceOptions tracingOn(const Threads& pool) const {
        return {.threads = &pool, .cancelled = cancelled, .progress = tracing_progress};
    }
};

/// Makes the runs that the folder lacks, tracing each option's sound once, and writes summary.json and runs.csv. If
/// cancelled it returns nothing, and the finished runs are kept.
std::optional<StudyResult> runStudy(const Study& study, const std::filesystem::path& folder,
                                    const StudyRunOptions& effort);

/// Computes a study's results from the runs on disk. It throws if any run is missing.
StudyResult summariseStudy(const StudyFolder& folder);
/// Opens a study and computes its results. It throws if the folder holds only a shard.
StudyResult loadStudy(const std::filesystem::path& folder);

/// Combines the shards of a study in one folder, as if it had been run there. Unless each shard is given exactly once
/// and is finished, it adds errors to `problems`, writes nothing and returns nothing.
std::optional<StudyResult> mergeStudy(std::span<const std::filesystem::path> shards,
                                      const std::filesystem::path& folder, Problems& problems);

}  // namespace earshot
