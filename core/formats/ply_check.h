#pragma once

#include <string_view>

// Private to this folder.

namespace earshot {

/// Whether a PLY file holds all that its header promises. Assimp hangs or aborts on one that does not.
bool isCompletePly(std::string_view bytes);

}  // namespace earshot
