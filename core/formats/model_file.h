#pragma once

#include <filesystem>

#include "core/geometry/solid.h"

namespace earshot {

inline constexpr Index kMostFacetsShown = 200000;

/// Reads what isModelFile() takes, with each part in its place and its material's colour. Throws InputError.
Solid loadModel(const std::filesystem::path& file, Index most_facets = kMostFacetsShown);

/// The same, for what came out of the archive `file`.
Solid parseModel(std::string bytes, const std::string& ending, const std::filesystem::path& file, Index most_facets);

/// As a PLY file with coloured corners. Throws InputError.
void saveModel(const Solid& solid, const std::filesystem::path& file);

bool isModelFile(const std::filesystem::path& file);

}  // namespace earshot
