#pragma once

#include <filesystem>

#include "core/geometry/triangle_mesh.h"

namespace earshot {

/// The default limit on the triangles of a model, which suits one that is to be displayed.
inline constexpr Index kMostFacetsShown = 200000;

/// Reads a 3D model file, with each part in its place and in its material's colour. Throws InputError.
TriangleMesh loadModel(const std::filesystem::path& file, Index most_facets = kMostFacetsShown);

/// One element of a 3D model, such as a wall or the panes of a window.
struct ModelPart {
    TriangleMesh surface{};
    bool is_glazing = false;
};
/// A 3D model whose elements are kept apart.
using ModelParts = std::vector<ModelPart>;

/// Reads a 3D model file as its parts. One whose material is translucent is glazing. Throws InputError.
ModelParts loadModelParts(const std::filesystem::path& file, Index most_facets = kMostFacetsShown);

/// Reads a 3D model from bytes in the format of the extension `extension`. `file` is the model's own file or the
/// archive that it came from. Throws InputError.
TriangleMesh parseModel(std::string bytes, const std::string& extension, const std::filesystem::path& file,
                        Index most_facets);

/// Writes a mesh as a PLY file with vertex colours. Throws InputError.
void saveModel(const TriangleMesh& solid, const std::filesystem::path& file);

/// Whether the file's extension is that of OBJ, STL, PLY, glTF, Collada, FBX or 3DS.
bool isModelFile(const std::filesystem::path& file);

}  // namespace earshot
