#include "core/geometry/patch.h"

#include "core/geometry/shape.h"

namespace earshot {

Vec3 Patch::areaVector() const {
    Vec3 twice;
    for (Index i = 2; !loops.empty() && i < loops[0].size(); ++i) {
        twice = twice + cross3(loops[0][i - 1] - loops[0][0], loops[0][i] - loops[0][0]);
    }
    return twice * 0.5;
}

Range Patch::heightsM() const {
    Range heights{kInfinity, -kInfinity};
    for (const Vec3 point : loops.empty() ? std::span<const Vec3>() : std::span(loops[0])) {
        heights = {std::min(heights.least, point.z), std::max(heights.most, point.z)};
    }
    return heights;
}

bool Patch::isLevel() const {
    const Vec3 area = areaVector();
    return length(plan(area)) < 0.02 * std::abs(area.z);
}

Polygons Patch::planProjection() const {
    constexpr double kLeastM2 = 1e-7;
    if (std::abs(areaVector().z) < kLeastM2) {
        return {};
    }
    std::optional<Shape> shape;
    for (const std::vector<Vec3>& loop : loops) {
        Ring ring(loop.size());
        std::ranges::transform(loop, ring.begin(), plan);
        if (loops.size() == 1 && ring.size() == 3) {
            return {{.outline = ring}};
        }
        shape = shape ? shape->minus(Shape::repaired(ring)) : Shape::repaired(ring);
    }
    return shape.value_or(Shape()).polygons();
}

Range heightsOf(const Patches& faces) {
    Range heights{kInfinity, -kInfinity};
    for (const Patch& face : faces) {
        const Range own = face.heightsM();
        heights = {std::min(heights.least, own.least), std::max(heights.most, own.most)};
    }
    return heights;
}

Ring cornersOf(const Patches& faces) {
    Ring corners;
    for (const Patch& face : faces) {
        for (const std::vector<Vec3>& loop : face.loops) {
            std::ranges::transform(loop, std::back_inserter(corners), plan);
        }
    }
    return corners;
}

Polygons planProjectionOf(const Patches& faces) {
    constexpr double kCrackM = 0.0005;
    std::vector<Shape> shapes;
    for (const Patch& face : faces) {
        for (const Polygon& piece : face.planProjection()) {
            shapes.emplace_back(piece);
        }
    }
    return Shape::unionOf(shapes).offset(kCrackM).offset(-kCrackM).polygons();
}

std::vector<Segment> sectionOf(const Patches& faces, double z_m) {
    std::vector<Segment> lines;
    for (const Patch& face : faces) {
        Ring cuts;
        for (const std::vector<Vec3>& loop : face.loops) {
            for (Index i = 0; i < loop.size(); ++i) {
                const Vec3 a = loop[i];
                const Vec3 b = loop[(i + 1) % loop.size()];
                if ((a.z < z_m) != (b.z < z_m)) {
                    cuts.push_back(lerp(plan(a), plan(b), (z_m - a.z) / (b.z - a.z)));
                }
            }
        }
        if (cuts.size() > 2) {
            std::ranges::sort(cuts, {}, [along = leftOf(plan(face.areaVector()))](Vec2 at) { return dot(at, along); });
        }
        for (Index i = 0; i + 1 < cuts.size(); i += 2) {
            lines.push_back({cuts[i], cuts[i + 1]});
        }
    }
    return lines;
}

}  // namespace earshot
