#pragma once

#include "app/command.h"
#include "core/assessment/study/findings.h"

namespace earshot {

/// The options shared by `report` and `charts`, which choose the rules and the study to present.
struct FindingsOptions {
    std::optional<std::string> rules;
    std::optional<std::string> study;
    std::string runs = std::to_string(kDefaultReportRuns);
    /// The rest are for `report` alone. It may find how many staff are needed, and replace the project's particulars.
    bool is_for_report = false;
    bool staffing = false;
    std::optional<std::string> client;
    std::optional<std::string> author;
    std::optional<std::string> reference;
};

/// Adds --rules, --study and --runs.
void addFindingsOptions(CLI::App& parser, FindingsOptions& own);
/// Computes the findings for the scene, or prints its errors and returns nothing. `check_output` is called before the
/// slow work starts, so that a bad output path fails early.
std::optional<ReportFindings> computeFindings(const SceneOptions& options, const FindingsOptions& own,
                                              const std::function<void(const OutputGuard&)>& check_output);
/// Lists the files that a command has written, as JSON or one to a line.
void printWritten(const World& world, std::span<const std::filesystem::path> files, const SceneOptions& options);

}  // namespace earshot
