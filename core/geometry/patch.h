#pragma once

#include "core/geometry/polygon.h"

namespace earshot {

/// A flat piece of a surface: its outline, and then any holes.
struct Patch {
    std::vector<std::vector<Vec3>> loops{};

    /// Square to it, and as long as its outline's area.
    Vec3 areaVector() const;
    Range heightsM() const;
    bool isLevel() const;
    /// Seen from above.
    Polygons shadow() const;
};
using Patches = std::vector<Patch>;

Range heightsOf(const Patches& faces);
/// Every corner, seen from above.
Ring cornersOf(const Patches& faces);
/// What they cover, seen from above.
Polygons shadowOf(const Patches& faces);
/// Where a level plane cuts them.
std::vector<Segment> sectionOf(const Patches& faces, double z_m);

inline Vec3 cross3(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Vec3 unit3(Vec3 a) {
    const double size = std::sqrt(dot3(a, a));
    return size > 0 ? a * (1 / size) : a;
}

}  // namespace earshot
