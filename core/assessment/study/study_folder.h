#pragma once

#include "core/assessment/study/run_record.h"
#include "core/assessment/study/study_plan.h"

namespace earshot {

/// A study on disk: its plan, and a file for each finished run. Each file is whole or absent, whenever the program
/// stops. Every method throws InputError, and any number of threads may read and write runs.
class StudyFolder {
public:
    /// One that is there.
    static StudyFolder open(const std::filesystem::path& path);
    /// Starts one, or takes up one whose runs serve this plan. It refuses to replace another.
    static StudyFolder start(const std::filesystem::path& path, const StudyPlan& plan);

    const std::filesystem::path& path() const { return path_; }
    const StudyPlan& plan() const { return plan_; }

    /// Nothing if it is missing, damaged, or of other inputs. Both count from 0.
    std::optional<RunRecord> read(Index option, Index run) const;
    void write(Index option, Index run, const RunRecord& record) const;

private:
    StudyFolder(std::filesystem::path path, StudyPlan plan) : path_(std::move(path)), plan_(std::move(plan)) {}

    std::filesystem::path fileOf(Index option, Index run) const;

    std::filesystem::path path_;
    StudyPlan plan_;
};

/// The same for two plans whose runs serve each other.
std::string studyKeyOf(const StudyPlan& plan);

}  // namespace earshot
