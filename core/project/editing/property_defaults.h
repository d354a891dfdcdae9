#pragma once

#include "core/project/editing/properties.h"

namespace earshot {

/// What applies while each of an object's keys is left out. A key that then means nothing has no entry.
using KeyDefaults = std::map<std::string_view, Property::Default>;

/// Returns the defaults of an object's keys. `object` is the object of `item`, or one within it.
KeyDefaults keyDefaultsOf(const Scene& scene, const Catalogue& catalogue, const Item& item, const ConstValue& object);

}  // namespace earshot
