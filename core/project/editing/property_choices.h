#pragma once

#include "core/project/editing/properties.h"

namespace earshot {

/// Returns the words that a list shows for one of the names that a key can have, such as "Carbon monoxide" for "co".
std::string choiceLabel(std::string_view key, std::string_view name);

/// Lists the objects or the catalogue entries that a reference can name. A door's leaf is offered no walls, and a wall
/// no leaves.
std::vector<Property::Choice> choicesOfferedTo(const FieldInfo& field, const Scene& scene, const Catalogue& catalogue);

}  // namespace earshot
