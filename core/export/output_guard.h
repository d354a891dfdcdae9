#pragma once

#include <optional>
#include <string>

#include "core/export/result_folder.h"

namespace earshot {

struct Project;

/// Refuses an output that would destroy a user's file. Every command, and every export from the window, consults it
/// before doing its work. An output may replace only an empty file or an earlier output of its own kind, and never an
/// input, by whatever path or link it is reached.
class OutputGuard {
public:
    OutputGuard() = default;
    /// Protects every file that any design or scenario of a project refers to.
    explicit OutputGuard(const Project& project);

    /// Protects an input file. `role` completes the message "It is ...", as in "the survey".
    void protect(const std::filesystem::path& input, std::string role);

    /// Throws InputError unless a file of this kind is allowed at the path and can be written there.
    void requireFile(const std::filesystem::path& path, FileKind kind) const;
    /// Throws InputError unless a set of results may be written to the folder, which need not exist. `with` is the kind
    /// of any optional file among them. A folder that holds only another set is refused.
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
