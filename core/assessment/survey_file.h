#pragma once

#include <filesystem>
#include <optional>

#include "core/base/problem.h"
#include "core/occupants/decision/learning.h"

namespace earshot {

/// Chooses which columns of a survey file are used.
struct SurveyOptions {
    /// The heading of the column to predict. By default it is the column named action, or else the last.
    std::optional<std::string> answer{};
    /// The headings of columns to leave out.
    std::vector<std::string> ignored{};
    /// Whether to leave out, with a warning, each column that a scene's decision tree cannot ask about.
    bool is_for_scene = false;
};

/// Reads a survey from a CSV file with a header and a row for each response. Every column is treated as nominal. Throws
/// InputError.
Survey loadSurvey(const std::filesystem::path& file, const SurveyOptions& options, Problems& warnings);

/// Returns the JSON that `earshot learn --json` prints.
std::string learnedJson(const Survey& survey, const LearnedNode& tree, const Validation& validation,
                        const Problems& warnings);

}  // namespace earshot
