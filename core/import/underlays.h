#pragma once

#include <filesystem>

#include "core/geometry/solid.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// A DXF drawing or a 3D model, which is shown as lines, and not as a picture.
bool hasLines(const Underlay& underlay);

/// In the file's own units. Throws InputError.
std::vector<Segment> loadDrawingLines(const std::filesystem::path& file);

/// Lines of a drawing whose whole has the bounds `all`, where an underlay puts them.
std::vector<Segment> placedLines(std::vector<Segment> lines, const Box& all, const Underlay& underlay);

/// A model where an underlay puts it, with Z from the storey's floor.
Solid placedModel(Solid solid, const Underlay& underlay);
/// The part of a model between two heights.
Solid sliceOf(const Solid& solid, Range heights_m);

}  // namespace earshot
