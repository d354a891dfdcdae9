#pragma once

#include <filesystem>

#include "core/geometry/rig.h"

namespace earshot {

/// Reads a glTF or FBX figure with its skeleton and clips. Throws InputError.
Rig loadCharacter(const std::filesystem::path& file);

}  // namespace earshot
