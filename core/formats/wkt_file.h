#pragma once

#include "core/formats/reading.h"
#include "core/geometry/polygon.h"

namespace earshot {

/// Parses the polygons in well-known text (WKT), which may hold several geometries, without validating their shapes.
/// Throws FormatError.
Polygons parseWkt(std::string_view text);

}  // namespace earshot
