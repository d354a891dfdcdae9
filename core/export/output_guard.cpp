#include "core/export/output_guard.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/fire/fds/fds_file.h"
#include "core/project/project.h"

namespace earshot {
namespace {

/// Two paths to a file that is missing are the same if they would be once it was written.
bool isSameFile(const std::filesystem::path& first, const std::filesystem::path& second) {
    std::error_code error;
    const auto resolved = [&error](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    };
    return std::filesystem::equivalent(first, second, error) ||
           (first.filename() == second.filename() && resolved(first) == resolved(second) && !error);
}

void requireMakeableFolder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path nearest = std::filesystem::absolute(folder, ignored);
    while (nearest.has_relative_path() && !std::filesystem::exists(nearest, ignored)) {
        nearest = nearest.parent_path();
    }
    if (!std::filesystem::is_directory(nearest, ignored)) {
        throw InputError({"folder", folder.string()},
                         fmt::format("It cannot be made: '{}' is not a folder.", nearest.string()));
    }
    if (::access(nearest.c_str(), W_OK | X_OK) != 0) {
        throw InputError({"folder", folder.string()},
                         fmt::format("It cannot be written: {}.", std::generic_category().message(errno)));
    }
}

}  // namespace

OutputGuard::OutputGuard(const Project& project) {
    std::set<std::filesystem::path> files;
    forEachFile(project, [&files](const ConstValue& file) {
        const std::filesystem::path path = file.part(0).as<std::string>();
        std::ranges::copy(file.find<ResultsFile>() != nullptr ? filesOfFdsCase(path) : std::vector{path},
                          std::inserter(files, files.end()));
    });
    for (const std::filesystem::path& file : files) {
        protect(file, "a file that the scene refers to");
    }
}

void OutputGuard::protect(const std::filesystem::path& input, std::string role) {
    inputs_.push_back({input, std::move(role)});
}

void OutputGuard::requireNotInput(const std::filesystem::path& path) const {
    for (const Input& input : inputs_) {
        if (isSameFile(path, input.path)) {
            throw InputError({"file", path.string()},
                             fmt::format("It is {}, so it is not replaced. Write to another place.", input.role));
        }
    }
}

void OutputGuard::requireFile(const std::filesystem::path& path, FileKind kind) const {
    requireReplaceable(path, kindOfFile(path), kind);
}

void OutputGuard::requireReplaceable(const std::filesystem::path& path, FileKind found, FileKind wanted) const {
    requireNotInput(path);
    std::error_code ignored;
    if (found != wanted && std::filesystem::is_regular_file(path, ignored) && file_size(path, ignored) > 0) {
        throw InputError(
            {"file", path.string()},
            fmt::format("It holds {}, so it is not replaced by {}. Write to another place, or delete it first.",
                        toText(found), toText(wanted)));
    }
    // Opening a temporary file tests that the path is writable. It is removed without touching any existing file.
    const AtomicFile trial(path);
}

void OutputGuard::requireFolder(const std::filesystem::path& folder, ResultSet set,
                                std::optional<FileKind> with) const {
    requireMakeableFolder(folder);
    const std::vector<NamedResult> results = namedResultsIn(folder);
    // A folder that already holds this set beside another may still be written to, if no name clashes.
    const bool holds_own = std::ranges::any_of(
        results, [set](const NamedResult& result) { return result.set == set && result.belongsToSet(); });
    for (const NamedResult& result : results) {
        if (result.set != set && result.belongsToSet() && !holds_own) {
            throw InputError({"folder", folder.string()},
                             fmt::format("It holds {}, so it cannot take {}. Choose another folder.",
                                         toText(result.set), toText(set)));
        }
    }
    for (const NamedResult& result : results) {
        if (result.set == set && (!result.is_optional || result.wanted == with || result.belongsToSet())) {
            requireReplaceable(result.path, result.found, result.wanted);
        }
    }
}

}  // namespace earshot
