#pragma once

#include "core/assessment/study/run_record.h"
#include "core/assessment/study/study_plan.h"

namespace earshot {

/// A study on disk: its plan, and a file for each finished run. Each file is complete or absent, whenever the program
/// stops. Methods throw InputError on failure, and any number of threads may read and write runs.
class StudyFolder {
public:
    /// Opens an existing study.
    static StudyFolder open(const std::filesystem::path& path);
    /// Creates a study, or resumes one whose runs are valid for this plan. It refuses to replace a different study.
    static StudyFolder start(const std::filesystem::path& path, const StudyPlan& plan);

    const std::filesystem::path& path() const { return path_; }
    const StudyPlan& plan() const { return plan_; }

    /// Reads a run, or returns nothing if its file is missing, damaged or from other inputs. Both indices start at 0.
    std::optional<RunRecord> read(Index option, Index run) const;
    /// Saves a run with a checksum that ties it to this study's inputs.
    void write(Index option, Index run, const RunRecord& record) const;

private:
    StudyFolder(std::filesystem::path path, StudyPlan plan) : path_(std::move(path)), plan_(std::move(plan)) {}

    std::filesystem::path fileOf(Index option, Index run) const;

    std::filesystem::path path_;
    StudyPlan plan_;
};

/// Returns a hash that is equal for two plans whose runs are interchangeable.
std::string studyKeyOf(const StudyPlan& plan);

}  // namespace earshot
