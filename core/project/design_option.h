#pragma once

#include <filesystem>

#include "core/project/project.h"

namespace earshot {

/// The name under which a study reports the unchanged scene.
inline constexpr std::string_view kBaseOptionName = "as drawn";

/// The changes that select one case of a project, as in `design="low-tone"; scenario="night"`.
std::string changesSelecting(const CaseId& case_id);

/// Whether an option starts from a design or a scenario of its own project.
bool selectsCase(const DesignOption& option);

/// Makes an option, named DESIGN / SCENARIO, for each case of a project except `own`. If the design or the scenario of
/// `only` is not base, only cases with that design or scenario are included.
std::vector<DesignOption> optionsForAllCases(const Project& project, const CaseId& own, const CaseId& only = {});

/// Updates an option after an object of the list `key` is renamed, or a design or scenario if `key` is that word. A
/// deletion, whose `to` is empty, is left to show as an error when the option is run.
void renameInOption(DesignOption& option, std::string_view key, const std::string& from, const std::string& to);

// The functions below throw InputError, naming the option.

/// Parses an option of the form "NAME: CHANGES".
DesignOption parseOption(std::string_view text);
/// Parses a parameter sweep of the form "KEY=VALUE,VALUE,..." into one option per value.
std::vector<DesignOption> parseSweep(std::string_view text);

/// Applies an option to one case of a project. `file` is the project's file, and paths in the changes are relative to
/// its folder.
Scene sceneOfOption(const Project& project, CaseId case_id, const std::filesystem::path& file,
                    const DesignOption& option);

}  // namespace earshot
