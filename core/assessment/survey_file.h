#pragma once

#include <filesystem>
#include <optional>

#include "core/base/problem.h"
#include "core/occupants/decision/learning.h"

namespace earshot {

struct SurveyOptions {
    /// The heading of the answers. Without it, the column named action, or else the last.
    std::optional<std::string> answer{};
    std::vector<std::string> ignored{};
    /// Leaves out, with a warning, each column that a scene cannot ask about.
    bool is_for_scene = false;
};

/// A CSV file with a header and a row for each response. Every column is nominal. Throws InputError.
Survey loadSurvey(const std::filesystem::path& file, const SurveyOptions& options, Problems& warnings);

/// What `earshot learn --json` prints.
std::string learnedJson(const Survey& survey, const Learned& tree, const Validation& validation,
                        const Problems& warnings);

}  // namespace earshot
