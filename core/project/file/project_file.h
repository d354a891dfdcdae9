#pragma once

#include <filesystem>

#include "core/project/project.h"

namespace earshot {

/// The keys of a file that belong to the project, and not to its base scene.
inline constexpr std::array<std::string_view, 3> kProjectKeys{"designs", "scenarios", "options"};

/// Reads as much as can be read. What cannot stays in the project as Unread entries, for checkScene() to report and for
/// saving to write back. Throws InputError only for text that is no scene at all, is of a newer format or is past a
/// limit. `file` names the text in messages, and relative paths start from its folder.
Project parseProject(std::string_view text, const std::filesystem::path& file);
/// Reads a file and parses it with parseProject().
Project loadProject(const std::filesystem::path& file);

/// Parses a project, and returns the scene of its base design and scenario.
Scene parseScene(std::string_view text, const std::filesystem::path& file);
/// Reads a project file, and returns the scene of its base design and scenario.
Scene loadScene(const std::filesystem::path& file);

/// Formats a project as the text of its file, leaving out each key that has its default value.
std::string formatProject(const Project& project, const std::filesystem::path& file);
/// Formats one scene as the text of a project file.
std::string formatScene(const Scene& scene, const std::filesystem::path& file);

/// Writes a project with the entries of `installed` that any of its designs and scenarios uses, so that no later
/// catalogue changes its results, and with a tag on each device. Throws InputError for a project that would be too
/// large to open again.
void saveProject(Project project, const std::filesystem::path& file, const Catalogue& installed);

/// Parses a catalogue, or one rule set by itself. What cannot be read is kept as in parseProject().
Catalogue parseCatalogue(std::string_view text, const std::filesystem::path& file);

/// The real folder of a scene file, with links followed.
std::filesystem::path folderOfScene(const std::filesystem::path& file);

}  // namespace earshot
