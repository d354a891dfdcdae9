#pragma once

#include <filesystem>

#include "core/fire/fds/fds_results.h"

namespace earshot {

/// For each level, the level slices of smoke, carbon monoxide and temperature that best serve the height that it is
/// judged at. Throws InputError.
FdsResults readFds(const std::filesystem::path& smv_file, const std::vector<FdsLevel>& levels);

/// The Smokeview file, and the input files and slices that it names, whether or not they exist.
std::vector<std::filesystem::path> filesOfFdsCase(const std::filesystem::path& smv_file);

/// Reads again only when a file or the levels have changed. Any thread may call it.
FdsLoader makeFdsLoader();

}  // namespace earshot
