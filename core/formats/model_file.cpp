#include "core/formats/model_file.h"

#include <span>
#include <sstream>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/problem.h"
#include "core/formats/ply_check.h"
#include "core/formats/stl_check.h"

namespace earshot {

namespace {

using NodeTransform = aiMatrix4x4t<double>;

ModelPart partOf(const aiScene& scene, const aiMesh& mesh, const NodeTransform& placed) {
    float opacity = 1;
    scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_OPACITY, opacity);
    // Some exporters write an opacity of zero for what is opaque.
    ModelPart part{.is_glazing = opacity > 0 && opacity < 0.95F};
    aiColor3D colour(0.7F, 0.6F, 0.5F);
    scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        TriangleMesh::Facet facet{.colour = {colour.r, colour.g, colour.b}};
        for (Index i = 0; i < 3; ++i) {
            const aiVector3t<double> corner =
                placed * static_cast<aiVector3t<double>>(mesh.mVertices[face.mIndices[i]]);
            facet.corners[i] = {corner.x, corner.y, corner.z};
        }
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& own = mesh.mColors[0][face.mIndices[0]];
            facet.colour = {own.r, own.g, own.b};
        }
        if (std::ranges::all_of(facet.corners, [](Vec3 corner) { return dot3(corner, corner) < 1e24; })) {
            part.surface.facets.push_back(facet);
        }
    }
    return part;
}

/// Assimp holds corners in single precision, which at survey coordinates is half a metre. So a text file that lies far
/// out is moved to its first corner before Assimp sees it. Gives that corner, or nothing if the text is as it was.
std::optional<Vec3> moveToFirstCorner(std::string& text) {
    constexpr double kFar = 5e4;
    std::optional<Vec3> first;
    std::string moved;
    for (Index start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string line = text.substr(start, end - start);
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        std::string keyword;
        Vec3 corner;
        if (!(words >> keyword) || (keyword != "v" && keyword != "vertex") ||
            !(words >> corner.x >> corner.y >> corner.z)) {
            moved += line + '\n';
            continue;
        }
        first = first.value_or(corner);
        if (dot3(*first, *first) < kFar * kFar) {
            return std::nullopt;
        }
        moved += fmt::format("{} {:.6f} {:.6f} {:.6f}\n", keyword, corner.x - first->x, corner.y - first->y,
                             corner.z - first->z);
    }
    text = std::move(moved);
    return first;
}

ModelParts parseParts(std::string bytes, const std::string& extension, const std::filesystem::path& file,
                      Index most_facets) {
    // An STL file has no indices to check, and the check refuses one that has an empty solid among others.
    const unsigned steps = extension == ".stl" ? 0U : unsigned{aiProcess_ValidateDataStructure | aiProcess_Triangulate};
    const Subject subject{"file", file.string()};
    if (extension == ".ply" && !isCompletePly(bytes)) {
        throw InputError(subject, "It is a PLY file that is damaged or cut short.");
    }
    if (extension == ".stl" && !isCompleteStl(bytes)) {
        throw InputError(subject, "It is an STL file that is damaged or cut short.");
    }
    const bool is_text = (extension == ".obj" || extension == ".stl") && bytes.find('\0') == std::string::npos;
    const std::optional<Vec3> first = is_text ? moveToFirstCorner(bytes) : std::nullopt;
    Assimp::Importer importer;
    // Only from the disk can it find the files that it refers to.
    const aiScene* scene = first || !isModelFile(file) ? importer.ReadFileFromMemory(bytes.data(), bytes.size(), steps,
                                                                                     extension.substr(1).c_str())
                                                       : importer.ReadFile(file.string(), steps);
    if (scene == nullptr && !isModelFile(file)) {
        throw InputError(subject,
                         fmt::format("The 3D model in it cannot be read. Unzip it, and import what it holds: {}",
                                     importer.GetErrorString()));
    }
    if (scene == nullptr) {
        throw InputError(subject, fmt::format("It cannot be read as a 3D model, so it may be damaged or cut short: {}",
                                              importer.GetErrorString()));
    }
    ModelParts parts;
    Index facets = 0;
    std::vector<std::pair<const aiNode*, NodeTransform>> ahead(1, {scene->mRootNode, {}});
    NodeTransform::Translation({first.value_or(Vec3{}).x, first.value_or(Vec3{}).y, first.value_or(Vec3{}).z},
                               ahead[0].second);
    while (!ahead.empty() && facets <= most_facets) {
        const aiNode& node = *ahead.back().first;
        const NodeTransform placed = ahead.back().second * static_cast<NodeTransform>(node.mTransformation);
        ahead.pop_back();
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            facets += parts.emplace_back(partOf(*scene, *scene->mMeshes[mesh], placed)).surface.facets.size();
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            ahead.emplace_back(child, placed);
        }
    }
    if (facets == 0 || facets > most_facets) {
        throw InputError(subject, fmt::format("It has {} triangles, and a model needs 1 to {}.",
                                              facets == 0 ? "0" : "too many", most_facets));
    }
    return parts;
}

TriangleMesh joinedParts(ModelParts parts) {
    TriangleMesh solid = std::move(parts.front().surface);
    for (const ModelPart& part : std::span(parts).subspan(1)) {
        solid.facets.insert(solid.facets.end(), part.surface.facets.begin(), part.surface.facets.end());
    }
    return solid;
}

}  // namespace

TriangleMesh parseModel(std::string bytes, const std::string& extension, const std::filesystem::path& file,
                        Index most_facets) {
    return joinedParts(parseParts(std::move(bytes), extension, file, most_facets));
}

TriangleMesh loadModel(const std::filesystem::path& file, Index most_facets) {
    return joinedParts(loadModelParts(file, most_facets));
}

ModelParts loadModelParts(const std::filesystem::path& file, Index most_facets) {
    constexpr Index kLargestMiB = 1024;
    if (!isModelFile(file)) {
        throw InputError({"file", file.string()},
                         "It cannot be read as a 3D model: it is not OBJ, STL, PLY, glTF, Collada, FBX or 3DS.");
    }
    const std::string extension = extensionOf(file);
    const bool is_prechecked = extension == ".obj" || extension == ".stl" || extension == ".ply";
    return parseParts(is_prechecked ? readBytes(file, kLargestMiB) : "", extension, file, most_facets);
}

void saveModel(const TriangleMesh& solid, const std::filesystem::path& file) {
    std::string text = fmt::format(
        "ply\nformat ascii 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float z\n"
        "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty uchar alpha\n"
        "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
        3 * solid.facets.size(), solid.facets.size());
    for (const auto& [corners, colour] : solid.facets) {
        const auto byte = [](float share) { return std::lround(255 * std::clamp(share, 0.0F, 1.0F)); };
        for (const Vec3 corner : corners) {
            text += fmt::format("{:.5f} {:.5f} {:.5f} {} {} {} 255\n", corner.x, corner.y, corner.z, byte(colour[0]),
                                byte(colour[1]), byte(colour[2]));
        }
    }
    for (Index i = 0; i < solid.facets.size(); ++i) {
        text += fmt::format("3 {} {} {}\n", 3 * i, 3 * i + 1, 3 * i + 2);
    }
    writeFile(file, text);
}

bool isModelFile(const std::filesystem::path& file) {
    // Assimp takes IFC and DXF files too, but crashes on some and drops parts of others.
    constexpr std::array<std::string_view, 8> kEndings{".obj", ".stl", ".ply", ".gltf", ".glb", ".dae", ".fbx", ".3ds"};
    return std::ranges::count(kEndings, extensionOf(file)) > 0;
}

}  // namespace earshot
