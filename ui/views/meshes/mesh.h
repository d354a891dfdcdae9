#pragma once

#include <array>
#include <span>
#include <vector>

#include <QColor>

#include "core/geometry/shape.h"

namespace earshot {

struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 4> colour;
};

std::array<float, 3> toFloats(Vec3 point);
std::array<float, 4> toFloats(QRgb colour);

/// Flat-shaded triangles, anticlockwise from outside.
struct Mesh {
    std::vector<Vertex> vertices;

    void addTriangle(Vec3 a, Vec3 b, Vec3 c, QRgb colour);
    void addQuad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, QRgb colour);
    /// Facing up.
    void addFlat(std::span<const Triangle> triangles, double z_m, QRgb colour);
    /// Facing away from the left of each edge.
    void addSides(std::span<const Segment> edges, Range z_m, QRgb colour);
    void addExtrusion(const Shape& shape, Range z_m, QRgb sides, QRgb top);
    /// The ring is convex and anticlockwise.
    void addPrism(const Ring& ring, Range z_m, QRgb sides, QRgb top);

    /// A level band along a line, facing up.
    void addRibbon(Vec3 from, Vec3 to, double width_m, QRgb colour);
    /// From a centre to each piece of an edge that runs anticlockwise, facing up.
    void addFan(Vec3 centre, std::span<const Vec2> edge, QRgb colour);

    /// Open at its base, and seen from both sides. `axis` runs from the apex to the middle of the base.
    void addCone(Vec3 apex, Vec3 axis, double radius_m, QRgb colour);

    /// One ring of a solid of revolution.
    struct Rim {
        double radius_m;
        double z_m;
        QRgb colour;
    };
    /// Rims run from the bottom up. `depth` squeezes the solid along X.
    void addLathe(Vec2 axis, std::span<const Rim> rims, int sides, double depth = 1);
};

}  // namespace earshot
