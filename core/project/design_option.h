#pragma once

#include <filesystem>

#include "core/project/project.h"

namespace earshot {

inline constexpr std::string_view kBaseOptionName = "as drawn";

/// The changes that select one case of a project, as in `design="low-tone"; scenario="night"`.
std::string changesSelecting(const CaseId& case_id);

/// An option for each case of a project but `own`, named DESIGN / SCENARIO. A design or a scenario of `own` that is not
/// base is the only one of its kind that is taken.
std::vector<DesignOption> optionsForAllCases(const Project& project, const CaseId& own);

/// Makes an option follow the renaming of an object of the list `key`; or of a design or a scenario, if `key` is that
/// word. A deletion, whose `to` is empty, is left to show as an error when the option is run.
void renameInOption(DesignOption& option, std::string_view key, const std::string& from, const std::string& to);

// These throw InputError, naming the option.

/// From "NAME: CHANGES".
DesignOption parseOption(std::string_view text);
/// From "KEY=VALUE,VALUE,...": an option for each value.
std::vector<DesignOption> parseSweep(std::string_view text);

/// The scene that an option makes of one case of a project. `file` is the project's, from whose folder the paths in the
/// changes start.
Scene sceneOfOption(const Project& project, CaseId case_id, const std::filesystem::path& file,
                    const DesignOption& option);

}  // namespace earshot
