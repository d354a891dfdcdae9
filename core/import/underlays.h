#pragma once

#include <filesystem>

#include "core/geometry/triangle_mesh.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// Returns whether an underlay is a DXF drawing or a 3D model, which is shown as lines rather than as an image.
bool isVectorUnderlay(const Underlay& underlay);

/// Reads the lines of a DXF drawing, in the file's own units. Throws InputError.
std::vector<Segment> loadDrawingLines(const std::filesystem::path& file);

/// Scales, rotates and moves a drawing's lines to where an underlay puts them. `all` is the bounds of the whole
/// drawing.
std::vector<Segment> placedLines(std::vector<Segment> lines, const Box& all, const Underlay& underlay);

/// Scales, rotates and moves a model to where an underlay puts it, with Z measured from the storey's floor.
TriangleMesh placedModel(TriangleMesh solid, const Underlay& underlay);
/// Returns the part of a model between two heights.
TriangleMesh sliceOf(const TriangleMesh& solid, Range heights_m);

}  // namespace earshot
