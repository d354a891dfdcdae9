#pragma once

#include "core/assessment/study/study_folder.h"
#include "core/assessment/study/study_result.h"

namespace earshot {

// All of these throw InputError.

struct StudyEffort {
    /// Zero means one for each core. The result is the same.
    int threads = 0;
    std::stop_token cancelled{};
    /// Told how many runs are on disk, and how many there may be in all. One thread calls it at a time.
    std::function<void(Index done, Index all)> progress{};
};

/// Makes the runs that the folder lacks, baking each option's sound once, and writes summary.json and runs.csv. Nothing
/// if cancelled; the runs that were finished are kept.
std::optional<StudyResult> runStudy(const Study& study, const std::filesystem::path& folder, const StudyEffort& effort);

/// From the runs on disk. It refuses a study that lacks any.
StudyResult summariseStudy(const StudyFolder& folder);
/// The same, for a study that is not a shard.
StudyResult loadStudy(const std::filesystem::path& folder);

/// Gathers the shards of one study in a folder, as if it had been run there. With anything but each shard once and
/// finished, it names the faults in `problems`, writes nothing and gives nothing.
std::optional<StudyResult> mergeStudy(std::span<const std::filesystem::path> shards,
                                      const std::filesystem::path& folder, Problems& problems);

}  // namespace earshot
