#pragma once

#include "core/project/limits.h"

// How a scene lies in the architect's files, so that what is exported lies over them. None of it changes a result.

namespace earshot {

/// The unit and the origin of the drawing or the model that a storey was imported from.
struct SourceCoordinates {
    double unit_m = 1;
    Vec2 origin{};
    std::vector<Unread> unread{};
    bool operator==(const SourceCoordinates&) const = default;
    static const ValueType& schema();

    /// Converts a point of the scene to the file's coordinates.
    Vec3 inFile(Vec3 point) const { return raised((plan(point) - origin) / unit_m, point.z / unit_m); }
};

/// Where a model's own coordinates lie on a map.
struct MapConversion {
    std::string system{};
    Vec3 origin{};
    double rotation_deg = 0;
    double scale = 1;
    std::optional<double> unit_m{};
    std::vector<Unread> unread{};
    bool operator==(const MapConversion&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
