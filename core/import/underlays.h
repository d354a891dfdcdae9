#pragma once

#include <stop_token>

#include "core/formats/model_file.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// Returns whether an underlay is a DXF drawing or a 3D model, which is shown as lines rather than as an image.
bool isVectorUnderlay(const Underlay& underlay);

/// Returns whether an underlay is a 3D model, in a mesh format or in IFC.
bool isModelUnderlay(const Underlay& underlay);

/// Reads the lines of a CAD drawing or of a page of a PDF file, in the file's own units. Throws InputError.
std::vector<Segment> loadDrawingLines(const std::filesystem::path& file, Index page = 1);

/// Scales, rotates and moves a drawing's lines to where an underlay puts them. `all` is the bounds of the whole
/// drawing.
std::vector<Segment> placedLines(std::vector<Segment> lines, const Box& all, const Underlay& underlay);

/// Reads the 3D model of an underlay, in the file's own units. The result is incomplete once `cancelled` requests a
/// stop. Throws InputError.
ModelParts loadUnderlayModel(const std::filesystem::path& file, const std::stop_token& cancelled = {});

/// The bounds in plan of a 3D model, and the level of its lowest point.
struct ModelExtent {
    Box bounds{};
    double lowest = kInfinity;
};
/// Measures a model in its own units, with the axis `up` turned to Z.
ModelExtent extentOf(const ModelParts& model, UpAxis up);

/// Returns those triangles of a model that reach between two heights, scaled, rotated and moved to where an underlay
/// puts them. Z is measured from the storey's floor.
ModelParts placedParts(const ModelParts& model, const Underlay& underlay, Range heights_m);
/// Returns the plan of an underlay's storey of a model, as lines in the scene's coordinates.
std::vector<Segment> planLinesOf(const ModelParts& model, const Underlay& underlay);
/// Returns the lines along which a horizontal plane cuts a surface.
std::vector<Segment> sectionOf(const TriangleMesh& solid, double z_m);
/// Returns the distance from a triangle's longest side to the opposite corner.
double leastWidthOf(const TriangleMesh::Facet& facet);
/// Returns the part of a model between two heights.
TriangleMesh sliceOf(const TriangleMesh& solid, Range heights_m);

}  // namespace earshot
