#pragma once

#include "core/project/editing/items.h"

namespace earshot {

/// The ids that a scene has of one kind.
std::vector<std::string> idsOfKind(const Scene& scene, ItemKind kind);

/// Returns `wanted` if it is unused, or else the next unused name: "101" gives "102", and "hall" gives "hall-2".
std::string unusedName(const Scene& scene, ItemKind kind, const std::string& wanted);

/// Renames an item, and updates the references to it. Throws InputError for a name that is empty or taken.
void rename(Scene& scene, const Item& item, const std::string& id);

/// Fills in the storey of each object that leaves it out. That is allowed only while a scene has one storey, so call
/// this before adding a second.
void nameTheOnlyStorey(Scene& scene);

}  // namespace earshot
