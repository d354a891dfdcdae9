#include "core/formats/character_file.h"

#include <map>
#include <numeric>
#include <span>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/problem.h"

namespace earshot {
namespace {

Rig::Triple rigTripleOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}
Rig::Quaternion quaternionOf(const aiQuaternion& turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

class RigReader {
public:
    RigReader(const aiScene& scene, std::filesystem::path folder) : scene_(scene), folder_(std::move(folder)) {}

    Rig read() {
        std::vector<const aiNode*> nodes{scene_.mRootNode};
        rig_.joints.emplace_back();
        for (Index i = 0; i < nodes.size(); ++i) {
            placeJoint(*nodes[i], i);
            for (const aiNode* child : std::span(nodes[i]->mChildren, nodes[i]->mNumChildren)) {
                nodes.push_back(child);
                rig_.joints.push_back({.parent = i});
            }
        }
        for (Index i = 0; i < nodes.size(); ++i) {
            for (const unsigned mesh : std::span(nodes[i]->mMeshes, nodes[i]->mNumMeshes)) {
                addSkin(*scene_.mMeshes[mesh], i);
            }
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
            addClip(*animation);
        }
        return std::move(rig_);
    }

private:
    void placeJoint(const aiNode& node, Index joint) {
        aiVector3D scale;
        aiQuaternion turn;
        aiVector3D shift;
        node.mTransformation.Decompose(scale, turn, shift);
        rig_.joints[joint] = {rig_.joints[joint].parent, rigTripleOf(shift), quaternionOf(turn), rigTripleOf(scale)};
        joints_.emplace(node.mName.C_Str(), joint);
    }

    /// Gives each vertex its four most influential bones. A vertex with none moves with the node that holds its mesh.
    void assignBoneWeights(const aiMesh& mesh, Index holder, std::span<Rig::SkinVertex> corners) {
        const auto own = static_cast<std::uint32_t>(rig_.bones.size());
        rig_.bones.push_back({holder});
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto joint = joints_.find(bone->mName.C_Str());
            Rig::Bone added{joint == joints_.end() ? holder : joint->second};
            for (unsigned i = 0; i < added.inverse_bind_matrix.size(); ++i) {
                added.inverse_bind_matrix[i] = bone->mOffsetMatrix[i / 4][i % 4];
            }
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                Rig::SkinVertex& corner = corners[weight.mVertexId];
                const auto lightest =
                    static_cast<Index>(std::ranges::min_element(corner.weights) - corner.weights.begin());
                if (weight.mWeight > corner.weights[lightest]) {
                    corner.weights[lightest] = weight.mWeight;
                    corner.bones[lightest] = static_cast<std::uint32_t>(rig_.bones.size());
                }
            }
            rig_.bones.push_back(added);
        }
        for (Rig::SkinVertex& corner : corners) {
            const float total = std::accumulate(corner.weights.begin(), corner.weights.end(), 0.0F);
            if (total > 0) {
                std::ranges::transform(corner.weights, corner.weights.begin(),
                                       [total](float weight) { return weight / total; });
            } else {
                corner = {corner.at, {own}, {1}};
            }
        }
    }

    /// Returns the index of a material's diffuse texture, or kNone if none can be found.
    Index textureOf(const aiMaterial& material) {
        constexpr Index kLargestMiB = 64;
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
            return kNone;
        }
        const auto [known, is_new] = textures_.try_emplace(name.C_Str(), kNone);
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
        std::error_code ignored;
        if (is_new && embedded != nullptr && embedded->mHeight == 0) {
            known->second = rig_.pictures.size();
            rig_.pictures.emplace_back(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        } else if (is_new && std::filesystem::is_regular_file(folder_ / name.C_Str(), ignored)) {
            known->second = rig_.pictures.size();
            rig_.pictures.push_back(readBytes(folder_ / name.C_Str(), kLargestMiB));
        }
        return known->second;
    }

    void addSkin(const aiMesh& mesh, Index holder) {
        const auto first = static_cast<std::uint32_t>(rig_.corners.size());
        for (const aiVector3D& at : std::span(mesh.mVertices, mesh.mNumVertices)) {
            rig_.corners.push_back({rigTripleOf(at)});
        }
        assignBoneWeights(mesh, holder, std::span(rig_.corners).subspan(first));
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        aiColor3D colour(1, 1, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        const Index picture = mesh.HasTextureCoords(0) ? textureOf(material) : kNone;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) {
                continue;
            }
            Rig::Facet facet{.colour = {colour.r, colour.g, colour.b}, .picture = picture};
            for (Index i = 0; i < 3; ++i) {
                facet.corners[i] = first + face.mIndices[i];
                const aiVector3D at = picture != kNone ? mesh.mTextureCoords[0][face.mIndices[i]] : aiVector3D();
                facet.texture_uv = {facet.texture_uv[0] + at.x / 3, facet.texture_uv[1] + at.y / 3};
            }
            if (mesh.HasVertexColors(0)) {
                const aiColor4D& own = mesh.mColors[0][face.mIndices[0]];
                facet.colour = {own.r, own.g, own.b};
            }
            rig_.facets.push_back(facet);
        }
    }

    void addClip(const aiAnimation& animation) {
        const double step_s = 1 / (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25);
        Rig::Clip clip{animation.mName.C_Str(), std::max(animation.mDuration * step_s, 1e-3)};
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto joint = joints_.find(channel->mNodeName.C_Str());
            if (joint == joints_.end()) {
                continue;
            }
            Rig::Track& track = clip.tracks.emplace_back(Rig::Track{joint->second});
            for (const aiVectorKey& key : std::span(channel->mPositionKeys, channel->mNumPositionKeys)) {
                track.shifts.push_back({key.mTime * step_s, rigTripleOf(key.mValue)});
            }
            for (const aiQuatKey& key : std::span(channel->mRotationKeys, channel->mNumRotationKeys)) {
                track.turns.push_back({key.mTime * step_s, quaternionOf(key.mValue)});
            }
            for (const aiVectorKey& key : std::span(channel->mScalingKeys, channel->mNumScalingKeys)) {
                track.scales.push_back({key.mTime * step_s, rigTripleOf(key.mValue)});
            }
        }
        rig_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    std::filesystem::path folder_;
    Rig rig_{.has_gltf_axes = true};
    std::map<std::string, Index> joints_;
    std::map<std::string, Index> textures_;
};

}  // namespace

Rig loadCharacter(const std::filesystem::path& file) {
    constexpr Index kMostFacets = 100000;
    const Subject subject{"file", file.string()};
    if (const std::string extension = extensionOf(file);
        extension != ".gltf" && extension != ".glb" && extension != ".fbx") {
        throw InputError(subject, "It cannot be read as a character: it is not glTF or FBX.");
    }
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(file.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr) {
        throw InputError(subject, fmt::format("It cannot be read as a character: {}", importer.GetErrorString()));
    }
    Rig rig = RigReader(*scene, file.parent_path()).read();
    if (rig.facets.empty() || rig.facets.size() > kMostFacets) {
        throw InputError(subject, fmt::format("It has {} triangles, and a character needs 1 to {}.", rig.facets.size(),
                                              kMostFacets));
    }
    return rig;
}

}  // namespace earshot
