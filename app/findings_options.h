#pragma once

#include "app/command.h"
#include "core/assessment/study/findings.h"

namespace earshot {

/// What the commands that draw a scene's findings are given.
struct FindingsOptions {
    std::optional<std::string> rules;
    std::optional<std::string> study;
    std::string runs = std::to_string(kUsualReportRuns);
};

void addFindingsOptions(CLI::App& parser, FindingsOptions& own);
/// With errors in the scene, it refuses and gives nothing. `check_output` is called before the long work starts.
std::optional<Findings> findOrRefuse(const SceneOptions& options, const FindingsOptions& own,
                                     const std::function<void(const OutputGuard&)>& check_output);
/// Names the files that a command has written, as JSON or a line each.
void printWritten(const World& world, std::span<const std::filesystem::path> files, const SceneOptions& options);

}  // namespace earshot
