#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A skinned, animated character model, as plain data.
struct Rig {
    /// A position, scale or RGB colour.
    using Triple = std::array<float, 3>;
    /// A rotation, as a quaternion in the order w, x, y, z.
    using Quaternion = std::array<float, 4>;

    /// A node of the skeleton. It comes after its parent in `joints`, and its transform is relative to that parent.
    struct Joint {
        Index parent = kNone;
        Triple shift{};
        Quaternion turn{1, 0, 0, 0};
        Triple scale{1, 1, 1};
    };
    /// A joint as it deforms the mesh.
    struct Bone {
        Index joint = 0;
        /// The transform from the mesh's coordinates to the joint's, in row-major order.
        std::array<float, 16> inverse_bind_matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    };
    /// A vertex of the mesh, with up to four bones that move it.
    struct SkinVertex {
        Triple at{};
        std::array<std::uint32_t, 4> bones{};
        /// The influence of each bone. The weights add up to one.
        std::array<float, 4> weights{};
    };
    /// A triangle of the mesh, in one flat colour.
    struct Facet {
        std::array<std::uint32_t, 3> corners{};
        Triple colour{1, 1, 1};
        /// Whether it is drawn in the colour that shows the occupant's state.
        bool is_clothing = false;
        /// The texture that its colour is sampled from, or kNone, and the texture coordinates of that sample.
        Index picture = kNone;
        std::array<float, 2> texture_uv{};
    };
    /// A keyframe of an animation.
    template <class Value>
    struct Key {
        double time_s = 0;
        Value value{};
    };
    /// The keyframes of one joint. A component with no keyframes keeps the joint's rest value.
    struct Track {
        Index joint = 0;
        std::vector<Key<Triple>> shifts{};
        std::vector<Key<Quaternion>> turns{};
        std::vector<Key<Triple>> scales{};
    };
    /// A named animation, such as a walk cycle.
    struct Clip {
        std::string name{};
        double duration_s = 1;
        std::vector<Track> tracks{};
    };

    std::vector<Joint> joints{};
    std::vector<Bone> bones{};
    std::vector<SkinVertex> corners{};
    std::vector<Facet> facets{};
    std::vector<Clip> clips{};
    /// The textures, as the bytes of PNG or JPEG files.
    std::vector<std::string> pictures{};
    /// If true, the model has Y up and faces Z, as in glTF, at any scale. If false, it has Z up, faces X and is in
    /// metres.
    bool has_gltf_axes = false;
};

}  // namespace earshot
