#pragma once

#include <filesystem>
#include <functional>
#include <optional>

namespace earshot {

/// Copies a file to NAME.1.bak beside it, or to the next free number, calls `replace` to overwrite it, and returns the
/// backup's path. No backup is kept if the file was missing or empty, or did not change. Throws InputError, without
/// calling `replace` if the backup cannot be made.
std::optional<std::filesystem::path> replaceWithBackup(const std::filesystem::path& file,
                                                       const std::function<void()>& replace);

}  // namespace earshot
