#pragma once

#include <functional>
#include <vector>

#include "core/export/file_kind.h"

namespace earshot {

/// The sets of files that are written to a folder under fixed names.
enum class ResultSet : std::uint8_t { Run, Coverage, Study, Charts, Experiments };

/// Such as "the results of a run".
std::string_view toText(ResultSet set);

/// A file that has one of the names that a set uses.
struct NamedResult {
    std::filesystem::path path{};
    ResultSet set = ResultSet::Run;
    /// What the set keeps under that name, and what is there.
    FileKind wanted = FileKind::Foreign;
    FileKind found = FileKind::Foreign;
    /// The set has it only when that is asked for.
    bool is_optional = false;

    bool belongsToSet() const { return found == wanted; }
};

/// Those in a folder, in the order of their names. A name that two sets use is listed for each.
std::vector<NamedResult> namedResultsIn(const std::filesystem::path& folder);

/// Removes the trajectories of an earlier run, which would pass for those of the next. Throws InputError.
void removeStaleTrajectories(const std::filesystem::path& folder);

/// Has `write` put charts in a folder, each as a picture and a table, and give the paths of the pictures. Then it
/// removes the earlier charts of the set that were not written again. A picture in another format stays if its table
/// has not changed. Throws InputError.
void replaceCharts(const std::filesystem::path& folder, ResultSet set,
                   const std::function<std::vector<std::filesystem::path>()>& write);

}  // namespace earshot
