#pragma once

#include "core/project/editing/items.h"

namespace earshot {

/// The ids that a scene has of one kind.
std::vector<std::string> idsOfKind(const Scene& scene, ItemKind kind);

/// `wanted` if it is free, or else the next that is: "101" gives "102", and "hall" gives "hall-2".
std::string freeName(const Scene& scene, ItemKind kind, const std::string& wanted);

/// Whatever names the item follows it. Throws InputError for a name that is empty or taken.
void rename(Scene& scene, const Item& item, const std::string& id);

/// A scene of one storey need not name it, so this must come before a second is added.
void nameTheOnlyStorey(Scene& scene);

}  // namespace earshot
