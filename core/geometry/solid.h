#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// The surface of a 3D model.
struct Solid {
    struct Facet {
        std::array<Vec3, 3> corners{};
        /// Red, green and blue, from 0 to 1.
        std::array<float, 3> colour{};
    };
    std::vector<Facet> facets{};

    Box bounds() const;
    Range heightsM() const;
    /// A convex outline about all of it, with 16 corners at most.
    Ring footprint() const;
    /// Scales it, turns Y into Z if that is its up, and stands its middle on the origin.
    Solid stoodUp(double metres_per_unit, bool is_y_up) const;
};

}  // namespace earshot
