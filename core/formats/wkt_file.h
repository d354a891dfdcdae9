#pragma once

#include "core/formats/reading.h"
#include "core/geometry/polygon.h"

namespace earshot {

/// The polygons in well-known text, as they are written. The text may hold several geometries. Throws FormatError.
Polygons parseWkt(std::string_view text);

}  // namespace earshot
