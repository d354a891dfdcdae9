#include "core/io/model_file.h"

#include <span>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "core/base/problem.h"
#include "core/io/files.h"

namespace earshot {

namespace {

constexpr Index kMostFacets = 200000;

void addFacets(const aiScene& scene, const aiMesh& mesh, Solid& solid) {
    aiColor3D colour(0.7F, 0.6F, 0.5F);
    scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        Solid::Facet facet{.colour = {colour.r, colour.g, colour.b}};
        for (Index i = 0; i < 3; ++i) {
            const aiVector3D& corner = mesh.mVertices[face.mIndices[i]];
            facet.corners[i] = {corner.x, corner.y, corner.z};
        }
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& own = mesh.mColors[0][face.mIndices[0]];
            facet.colour = {own.r, own.g, own.b};
        }
        if (std::ranges::all_of(facet.corners, [](Vec3 corner) { return std::isfinite(dot3(corner, corner)); })) {
            solid.facets.push_back(facet);
        }
    }
}

}  // namespace

Solid loadModel(const std::filesystem::path& file) {
    const Subject subject{"file", file.string()};
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(
        file.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_PreTransformVertices);
    if (scene == nullptr) {
        throw InputError(subject, fmt::format("It cannot be read as a 3D model: {}", importer.GetErrorString()));
    }
    Solid solid;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        addFacets(*scene, *mesh, solid);
    }
    if (solid.facets.empty() || solid.facets.size() > kMostFacets) {
        throw InputError(
            subject, fmt::format("It has {} triangles, and a model needs 1 to {}.", solid.facets.size(), kMostFacets));
    }
    return solid;
}

void saveModel(const Solid& solid, const std::filesystem::path& file) {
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
    return file.has_extension() && Assimp::Importer().IsExtensionSupported(file.extension().string());
}

}  // namespace earshot
