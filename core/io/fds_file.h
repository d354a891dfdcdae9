#pragma once

#include <filesystem>

#include "core/hazards/fds_results.h"

namespace earshot {

/// For each level, the level slices of smoke, carbon monoxide and temperature that are nearest to the height that it
/// wants. Throws InputError.
FdsResults readFds(const std::filesystem::path& smv_file, const std::vector<FdsLevel>& levels);

/// Reads again only when a file or the levels have changed. Any thread may call it.
FdsLoader makeFdsLoader();

}  // namespace earshot
