#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A skinned, animated figure, as plain data.
struct Rig {
    using Triple = std::array<float, 3>;
    /// A rotation as w, x, y and z.
    using Turn = std::array<float, 4>;

    /// Each comes after its parent, and is placed within it.
    struct Joint {
        Index parent = kNone;
        Triple shift{};
        Turn turn{1, 0, 0, 0};
        Triple scale{1, 1, 1};
    };
    struct Bone {
        Index joint = 0;
        /// From the skin's coordinates to the joint's, by rows.
        std::array<float, 16> from_skin{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    };
    struct Corner {
        Triple at{};
        std::array<std::uint32_t, 4> bones{};
        /// They add up to one.
        std::array<float, 4> weights{};
    };
    struct Facet {
        std::array<std::uint32_t, 3> corners{};
        Triple colour{1, 1, 1};
        /// It takes the colour that shows the person's state.
        bool is_clothing = false;
        /// A picture that its colour is to be taken from, and where: across, and up.
        Index picture = kNone;
        std::array<float, 2> picture_at{};
    };
    template <class Value>
    struct Key {
        double time_s = 0;
        Value value{};
    };
    /// What has no keys stays as its joint has it.
    struct Track {
        Index joint = 0;
        std::vector<Key<Triple>> shifts{};
        std::vector<Key<Turn>> turns{};
        std::vector<Key<Triple>> scales{};
    };
    struct Clip {
        std::string name{};
        double duration_s = 1;
        std::vector<Track> tracks{};
    };

    std::vector<Joint> joints{};
    std::vector<Bone> bones{};
    std::vector<Corner> corners{};
    std::vector<Facet> facets{};
    std::vector<Clip> clips{};
    /// The bytes of PNG or JPEG files.
    std::vector<std::string> pictures{};
    /// It has Y up and faces Z, as glTF has it, at any size. If not, it has Z up, faces X, and is in metres.
    bool is_foreign = false;
};

}  // namespace earshot
