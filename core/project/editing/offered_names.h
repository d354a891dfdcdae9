#pragma once

#include "core/project/editing/items.h"

namespace earshot {

/// The names that a text field may hold, by the kind of its object and its key. Nothing for free text.
std::optional<std::vector<std::string>> offeredNames(std::string_view kind, std::string_view key, const Scene& scene,
                                                     const Catalogue& catalogue);

}  // namespace earshot
