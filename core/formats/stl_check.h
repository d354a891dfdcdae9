#pragma once

#include <string_view>

// Private to this folder.

namespace earshot {

/// Whether an STL file is all there: a binary one has the facets that it counts, and one in text ends its last solid.
/// Assimp reads what there is of one that is cut short.
bool isWholeStl(std::string_view bytes);

}  // namespace earshot
