#pragma once

#include <stop_token>

#include "core/formats/model_file.h"

namespace earshot {

/// Reads the walls, columns, windows and curtain walls of an IFC file as triangles, in the file's own units and
/// coordinates. Railings and furniture are added if they have few triangles. Slabs, roofs, doors and stairs are not
/// read. The result is incomplete once `cancelled` requests a stop. Throws FormatError.
ModelParts readIfcSurfaces(std::string bytes, const std::stop_token& cancelled);

}  // namespace earshot
