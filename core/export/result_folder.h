#pragma once

#include <functional>
#include <vector>

#include "core/export/file_kind.h"

namespace earshot {

/// The sets of files that are written to a folder under fixed names.
enum class ResultSet : std::uint8_t { Run, Coverage, Study, Charts, Experiments };

/// Describes a set of results, such as "the results of a run".
std::string_view toText(ResultSet set);

/// An existing file that has one of the names that a set of results uses.
struct NamedResult {
    std::filesystem::path path{};
    ResultSet set = ResultSet::Run;
    /// The kind of file that the set writes under this name; `found` is the kind that is there.
    FileKind wanted = FileKind::Foreign;
    FileKind found = FileKind::Foreign;
    /// Whether the set includes this file only on request.
    bool is_optional = false;

    /// Returns whether the file's content is of the kind that the set writes.
    bool belongsToSet() const { return found == wanted; }
};

/// Lists the files in a folder that have the name of a result, sorted by path. A name that two sets use is listed for
/// each.
std::vector<NamedResult> namedResultsIn(const std::filesystem::path& folder);

/// Removes the trajectories of an earlier run, which could be mistaken for those of the next. Throws InputError.
void removeStaleTrajectories(const std::filesystem::path& folder);

/// Calls `write`, which must save each chart in the folder as an image and a table and return the images' paths. It
/// then removes the set's earlier charts that were not written again. An image in another format is kept if its table
/// has not changed. Throws InputError.
void replaceCharts(const std::filesystem::path& folder, ResultSet set,
                   const std::function<std::vector<std::filesystem::path>()>& write);

}  // namespace earshot
