#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// The surface of a 3D model, as coloured triangles.
struct TriangleMesh {
    /// One triangle of the surface.
    struct Facet {
        std::array<Vec3, 3> corners{};
        /// Red, green and blue, from 0 to 1.
        std::array<float, 3> colour{};
    };
    std::vector<Facet> facets{};

    /// Returns its bounding box in plan.
    Box bounds() const;
    /// Returns its lowest and highest Z.
    Range heightsM() const;
    /// Returns a convex outline around it in plan, with at most 16 corners.
    Ring footprint() const;
    /// Returns a copy in metres with Z up, centred on the origin in plan and with its lowest point at Z = 0.
    TriangleMesh placedUpright(double metres_per_unit, bool is_y_up) const;
};

}  // namespace earshot
