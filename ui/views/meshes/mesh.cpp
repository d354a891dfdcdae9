#include "ui/views/meshes/mesh.h"

#include <numbers>

#include <QVector3D>

namespace earshot {

std::array<float, 3> toFloats(Vec3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

std::array<float, 4> toFloats(QRgb colour) {
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    return {share(qRed(colour)), share(qGreen(colour)), share(qBlue(colour)), share(qAlpha(colour))};
}

void Mesh::addTriangle(Vec3 a, Vec3 b, Vec3 c, QRgb colour) {
    const auto from_a = [a](Vec3 point) {
        const auto [x, y, z] = toFloats(point - a);
        return QVector3D(x, y, z);
    };
    const QVector3D normal = QVector3D::normal(from_a(b).normalized(), from_a(c).normalized());
    if (normal.isNull()) {
        return;
    }
    for (const Vec3 corner : {a, b, c}) {
        vertices.push_back({toFloats(corner), {normal.x(), normal.y(), normal.z()}, toFloats(colour)});
    }
}

void Mesh::addQuad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, QRgb colour) {
    addTriangle(a, b, c, colour);
    addTriangle(a, c, d, colour);
}

void Mesh::addFlat(std::span<const Triangle> triangles, double z_m, QRgb colour) {
    for (const auto& [a, b, c] : triangles) {
        addTriangle(raised(a, z_m), raised(b, z_m), raised(c, z_m), colour);
    }
}

void Mesh::addSides(std::span<const Segment> edges, Range z_m, QRgb colour) {
    for (const Segment& edge : edges) {
        addQuad(raised(edge.from, z_m.least), raised(edge.to, z_m.least), raised(edge.to, z_m.most),
                raised(edge.from, z_m.most), colour);
    }
}

void Mesh::addExtrusion(const Shape& shape, Range z_m, QRgb sides, QRgb top) {
    addSides(edgesOf(shape.polygons()), z_m, sides);
    addFlat(shape.triangles(), z_m.most, top);
}

void Mesh::addPrism(const Ring& ring, Range z_m, QRgb sides, QRgb top) {
    addSides(edgesOf(ring), z_m, sides);
    for (Index i = 2; i < ring.size(); ++i) {
        addTriangle(raised(ring[0], z_m.most), raised(ring[i - 1], z_m.most), raised(ring[i], z_m.most), top);
    }
}

void Mesh::addRibbon(Vec3 from, Vec3 to, double width_m, QRgb colour) {
    const Vec3 left = raised(leftOf(unit(plan(to - from))) * (width_m / 2), 0);
    addQuad(from - left, to - left, to + left, from + left, colour);
}

void Mesh::addFan(Vec3 centre, std::span<const Vec2> edge, QRgb colour) {
    for (Index i = 1; i < edge.size(); ++i) {
        addTriangle(centre, raised(edge[i - 1], centre.z), raised(edge[i], centre.z), colour);
    }
}

void Mesh::addCone(Vec3 apex, Vec3 axis, double radius_m, QRgb colour) {
    constexpr int kSides = 24;
    const Vec3 along = axis * (1 / std::sqrt(dot3(axis, axis)));
    const Vec2 ahead = length(plan(along)) > 1e-6 ? unit(plan(along)) : Vec2{1, 0};
    const Vec3 side = raised(leftOf(ahead), 0);
    const Vec3 up = raised(ahead * -along.z, length(plan(along)));
    const auto rim = [&](int i) {
        const Vec2 around = directionAt(2 * std::numbers::pi * i / kSides) * radius_m;
        return apex + axis + side * around.x + up * around.y;
    };
    for (int i = 0; i < kSides; ++i) {
        addTriangle(apex, rim(i), rim(i + 1), colour);
        addTriangle(apex, rim(i + 1), rim(i), colour);
    }
}

void Mesh::addLathe(Vec2 axis, std::span<const ProfilePoint> profile, int sides, double depth) {
    const auto at = [&](const ProfilePoint& rim, int side) {
        const Vec2 outward = directionAt(2 * std::numbers::pi * side / sides) * rim.radius_m;
        return raised(axis + Vec2{outward.x * depth, outward.y}, rim.z_m);
    };
    for (Index i = 1; i < profile.size(); ++i) {
        for (int side = 0; side < sides; ++side) {
            addQuad(at(profile[i - 1], side), at(profile[i - 1], side + 1), at(profile[i], side + 1),
                    at(profile[i], side), profile[i].colour);
        }
    }
}

}  // namespace earshot
