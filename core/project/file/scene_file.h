#pragma once

#include <filesystem>

#include "core/project/scene.h"

namespace earshot {

/// Reads as much as can be read. What cannot stays in the scene as Unread entries, for checkScene() to report and for
/// saving to write back. Throws InputError only for text that is no scene at all, is of a newer format or is past a
/// limit. `file` names the text in messages, and relative paths start from its folder.
Scene parseScene(std::string_view text, const std::filesystem::path& file);
Scene loadScene(const std::filesystem::path& file);

/// Leaves out each key that has its default value.
std::string formatScene(const Scene& scene, const std::filesystem::path& file);
/// Also writes the entries of `installed` that the scene uses, so that no later catalogue changes its results.
/// Throws InputError for a scene that would be too large to open again.
void saveScene(const Scene& scene, const std::filesystem::path& file, const Catalogue& installed);
void saveScene(const Scene& scene, const std::filesystem::path& file);

/// Reads as parseScene() does. The text is a catalogue, or one rule set by itself.
Catalogue parseCatalogue(std::string_view text, const std::filesystem::path& file);

/// The real folder of a scene file, with links followed.
std::filesystem::path folderOfScene(const std::filesystem::path& file);

}  // namespace earshot
