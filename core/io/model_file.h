#pragma once

#include <filesystem>

#include "core/geometry/solid.h"

namespace earshot {

/// Reads whatever Assimp does, with each part in its place and its material's colour. Throws InputError.
Solid loadModel(const std::filesystem::path& file);

/// As a PLY file with coloured corners. Throws InputError.
void saveModel(const Solid& solid, const std::filesystem::path& file);

bool isModelFile(const std::filesystem::path& file);

}  // namespace earshot
