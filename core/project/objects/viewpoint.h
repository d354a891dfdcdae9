#pragma once

#include "core/project/limits.h"

namespace earshot {

/// Whether the 3D view shows one storey, all at their true heights, or all spread apart vertically.
enum class StoreyMode : std::uint8_t { One, All, Exploded };

template <>
struct Names<StoreyMode> {
    static constexpr std::array<std::string_view, 3> kNames{"one", "all", "apart"};
};

/// The side of the building that a section plane removes, if there is a plane.
enum class SectionSide : std::uint8_t { None, North, East, South, West };

template <>
struct Names<SectionSide> {
    static constexpr std::array<std::string_view, 5> kNames{"none", "north", "east", "south", "west"};
};

/// A saved position of the 3D view's camera, with the storeys that it shows. It changes no result.
struct Viewpoint {
    std::string id{};
    std::string storey{};
    Vec3 target{};
    double distance_m = 50;
    double heading_deg = 90;
    double tilt_deg = 35;
    StoreyMode storeys = StoreyMode::Exploded;
    bool plan = false;
    bool full_walls = false;
    bool ghosts = false;
    SectionSide section = SectionSide::None;
    double section_m = 0;
    std::vector<Unread> unread{};

    bool operator==(const Viewpoint&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
