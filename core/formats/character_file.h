#pragma once

#include <filesystem>

#include "core/geometry/rig.h"

namespace earshot {

/// Reads a glTF or FBX character with its skeleton and animation clips. Throws InputError.
Rig loadCharacter(const std::filesystem::path& file);

}  // namespace earshot
