#pragma once

#include <optional>
#include <string>

#include "core/export/result_folder.h"

namespace earshot {

struct Project;

/// Refuses an output that would destroy something. Every command, and every export of the window, asks it before doing
/// its work. An output may replace only an empty file or an earlier output of its own kind, and never an input, by
/// whatever path or link it is reached.
class OutputGuard {
public:
    OutputGuard() = default;
    /// Protects every file that any design or scenario of a project refers to.
    explicit OutputGuard(const Project& project);

    /// `role` ends a sentence that starts "It is", such as "the survey".
    void protect(const std::filesystem::path& input, std::string role);

    /// Throws InputError unless a file of this kind may be written there, and can be.
    void requireFile(const std::filesystem::path& path, FileKind kind) const;
    /// The same for a set of results, with the kind of any optional file that will be among them. The folder need not
    /// exist. One that holds only another set is refused.
    void requireFolder(const std::filesystem::path& folder, ResultSet set, std::optional<FileKind> with = {}) const;

private:
    struct Input {
        std::filesystem::path path;
        std::string role;
    };

    void requireNotInput(const std::filesystem::path& path) const;
    void requireReplaceable(const std::filesystem::path& path, FileKind found, FileKind wanted) const;

    std::vector<Input> inputs_;
};

}  // namespace earshot
