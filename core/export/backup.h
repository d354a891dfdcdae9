#pragma once

#include <filesystem>
#include <functional>
#include <optional>

namespace earshot {

/// Has `replace` write a file, after copying what was there to NAME.1.bak beside it, or to the next number that is
/// free. Gives the backup's path. None is left if there was nothing to lose, or if the file did not change. Throws
/// InputError, and does not call `replace` if the backup cannot be made.
std::optional<std::filesystem::path> replaceWithBackup(const std::filesystem::path& file,
                                                       const std::function<void()>& replace);

}  // namespace earshot
