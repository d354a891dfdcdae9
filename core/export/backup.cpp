#include "core/export/backup.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/problem.h"

namespace earshot {
namespace {

/// The name is claimed by the copy itself, which fails if it is taken, so two programs cannot choose the same one.
std::filesystem::path copyToFreeName(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        std::filesystem::path backup = fmt::format("{}.{}.bak", file.string(), number);
        std::error_code error;
        if (std::filesystem::exists(std::filesystem::symlink_status(backup, error))) {
            continue;
        }
        if (std::filesystem::copy_file(file, backup, error)) {
            return backup;
        }
        if (error != std::errc::file_exists) {
            const std::string cause = error.message();
            std::filesystem::remove(backup, error);
            throw InputError({"file", file.string()},
                             fmt::format("It is not replaced, because its backup cannot be written: {}.", cause));
        }
    }
}

}  // namespace

std::optional<std::filesystem::path> replaceWithBackup(const std::filesystem::path& file,
                                                       const std::function<void()>& replace) {
    constexpr std::size_t kLargestMiB = 1024;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored) || file_size(file, ignored) == 0) {
        replace();
        return std::nullopt;
    }
    // Beside the real file, the paths in a scene still lead to its sounds and drawings.
    std::filesystem::path backup =
        copyToFreeName(std::filesystem::is_symlink(file, ignored) ? std::filesystem::canonical(file, ignored) : file);
    try {
        replace();
    } catch (const InputError&) {
        std::filesystem::remove(backup, ignored);
        throw;
    }
    if (readBytes(backup, kLargestMiB) == readBytes(file, kLargestMiB)) {
        std::filesystem::remove(backup, ignored);
        return std::nullopt;
    }
    return backup;
}

}  // namespace earshot
