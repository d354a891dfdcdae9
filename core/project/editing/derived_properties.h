#pragma once

#include "core/project/editing/properties.h"

namespace earshot {

/// Adds the properties of an object that are not keys of the file, but are worked out from them and edit them: a
/// door's width, an alarm's level as its datasheet gives it, and the catalogue entries and presets to copy.
void addDerivedProperties(const Value& object, const Catalogue& catalogue, std::vector<Property>& properties);

}  // namespace earshot
