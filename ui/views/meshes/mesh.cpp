#include "ui/views/meshes/mesh.h"

#include <numbers>

#include <QVector3D>

namespace earshot {
namespace {

/// Returns two unit vectors across a direction, the first of them horizontal. With it they make right-handed axes.
std::pair<Vec3, Vec3> axesAcross(Vec3 direction) {
    const Vec3 along = direction * (1 / std::sqrt(dot3(direction, direction)));
    const Vec2 ahead = length(plan(along)) > 1e-6 ? unit(plan(along)) : Vec2{1, 0};
    return {raised(leftOf(ahead), 0), raised(ahead * -along.z, length(plan(along)))};
}

/// Returns the corners of a regular polygon across an axis, with the first again at the end.
std::vector<Vec3> circleAbout(Vec3 centre, Vec3 axis, double radius_m, int sides) {
    const auto [side, up] = axesAcross(axis);
    std::vector<Vec3> corners;
    for (int i = 0; i <= sides; ++i) {
        const Vec2 around = directionAt(2 * std::numbers::pi * i / sides) * radius_m;
        corners.push_back(centre + side * around.x + up * around.y);
    }
    return corners;
}

}  // namespace

std::array<float, 3> toFloats(Vec3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

std::array<float, 4> toFloats(QRgb colour) {
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    return {share(qRed(colour)), share(qGreen(colour)), share(qBlue(colour)), share(qAlpha(colour))};
}

QRgb toRgb(const std::array<float, 3>& colour) {
    return QColor::fromRgbF(std::clamp(colour[0], 0.0F, 1.0F), std::clamp(colour[1], 0.0F, 1.0F),
                            std::clamp(colour[2], 0.0F, 1.0F))
        .rgb();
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

void Mesh::addTwoSided(const std::array<Vec3, 3>& corners, QRgb colour) {
    addTriangle(corners[0], corners[1], corners[2], colour);
    addTriangle(corners[2], corners[1], corners[0], colour);
}

void Mesh::addUnshaded(const std::array<Vec3, 3>& corners, const std::array<QRgb, 3>& colours) {
    for (Index i = 0; i < corners.size(); ++i) {
        vertices.push_back({toFloats(corners[i]), {0, 0, 1}, toFloats(colours[i])});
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

void Mesh::addUnderside(std::span<const Triangle> triangles, double z_m, QRgb colour) {
    for (const auto& [a, b, c] : triangles) {
        addTriangle(raised(c, z_m), raised(b, z_m), raised(a, z_m), colour);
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

void Mesh::addSolid(const Ring& ring, Range z_m, QRgb colour) {
    addPrism(ring, z_m, colour, colour);
    for (Index i = 2; i < ring.size(); ++i) {
        addTriangle(raised(ring[i], z_m.least), raised(ring[i - 1], z_m.least), raised(ring[0], z_m.least), colour);
    }
}

void Mesh::addBar(Vec3 from, Vec3 to, double width_m, QRgb colour) {
    if (from == to) {
        return;
    }
    const auto [side, up] = axesAcross(to - from);
    const std::array corners{side + up, up - side, (side + up) * -1, side - up};
    for (Index i = 0; i < corners.size(); ++i) {
        const Vec3 first = corners[i] * (width_m / 2);
        const Vec3 second = corners[(i + 1) % corners.size()] * (width_m / 2);
        addQuad(from + first, from + second, to + second, to + first, colour);
    }
}

void Mesh::addDashes(Vec3 from, Vec3 to, double width_m, QRgb colour) {
    constexpr double kPeriodM = 0.5;
    const int dashes = static_cast<int>(std::clamp(distance3(from, to) / kPeriodM, 1.0, 500.0));
    const Vec3 period = (to - from) * (1.0 / dashes);
    for (int i = 0; i < dashes; ++i) {
        addBar(from + period * (i + 0.2), from + period * (i + 0.8), width_m, colour);
    }
}

void Mesh::addPlaced(const Mesh& model, Vec3 at, Vec3 front, double scale) {
    const auto [side, up] = axesAcross(front);
    const auto turned = [&](const std::array<float, 3>& local) {
        return side * local[0] + up * local[1] + front * local[2];
    };
    for (const Vertex& vertex : model.vertices) {
        vertices.push_back(
            {toFloats(at + turned(vertex.position) * scale), toFloats(turned(vertex.normal)), vertex.colour});
    }
}

void Mesh::addRing(Vec3 centre, Range radius_m, QRgb colour, int sides) {
    addLathe(plan(centre),
             std::to_array<ProfilePoint>({{radius_m.most, centre.z, colour}, {radius_m.least, centre.z, colour}}),
             sides);
}

void Mesh::addRibbon(Vec3 from, Vec3 to, double width_m, QRgb colour) {
    const Vec3 left = raised(leftOf(unit(plan(to - from))) * (width_m / 2), 0);
    addQuad(from - left, to - left, to + left, from + left, colour);
}

void Mesh::addCone(Vec3 apex, Vec3 axis, double radius_m, QRgb colour) {
    const std::vector<Vec3> rim = circleAbout(apex + axis, axis, radius_m, 24);
    for (Index i = 1; i < rim.size(); ++i) {
        addTwoSided({apex, rim[i - 1], rim[i]}, colour);
    }
}

void Mesh::addConeOutline(Vec3 apex, Vec3 axis, double radius_m, QRgb colour) {
    constexpr double kBarM = 0.022;
    const std::vector<Vec3> rim = circleAbout(apex + axis, axis, radius_m, 16);
    for (Index i = 1; i < rim.size(); ++i) {
        addBar(rim[i - 1], rim[i], kBarM, colour);
        if (i % 4 == 0) {
            addBar(apex, rim[i], kBarM, colour);
        }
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
