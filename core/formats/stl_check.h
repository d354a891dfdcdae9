#pragma once

#include <string_view>

// Private to this folder.

namespace earshot {

/// Whether an STL file is complete: a binary one has as many facets as its header states, and a text one ends with
/// "endsolid". Assimp silently reads part of a truncated file.
bool isCompleteStl(std::string_view bytes);

}  // namespace earshot
