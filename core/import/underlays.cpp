#include "core/import/underlays.h"

#include "core/formats/dxf_file.h"
#include "core/formats/source_file.h"
#include "core/import/mesh_orientation.h"

namespace earshot {
namespace {

double scaleOf(const Box& all, const Underlay& underlay) {
    return all.size().x > 0 ? underlay.width_m / all.size().x : 1;
}

Vec2 placedPoint(Vec2 point, const Box& all, const Underlay& underlay) {
    return underlay.at + rotated((point - all.low) * scaleOf(all, underlay), toRadians(underlay.rotation_deg));
}

/// Keeps what is above a level for a `side` of 1, or below it for -1.
std::vector<Vec3> clipped(const std::vector<Vec3>& ring, double z_m, double side) {
    std::vector<Vec3> kept;
    for (Index i = 0; i < ring.size(); ++i) {
        const Vec3 a = ring[i];
        const Vec3 b = ring[(i + 1) % ring.size()];
        if ((a.z - z_m) * side >= 0) {
            kept.push_back(a);
        }
        if ((a.z - z_m) * (b.z - z_m) < 0) {
            kept.push_back(a + (b - a) * ((z_m - a.z) / (b.z - a.z)));
        }
    }
    return kept;
}

}  // namespace

bool isVectorUnderlay(const Underlay& underlay) {
    return isSourceFile(underlay.file.path);
}

std::vector<Segment> loadDrawingLines(const std::filesystem::path& file) {
    try {
        const SourceFile source = openSource(file);
        return source.format == SourceFormat::Dxf ? parseDxf(source.bytes).lines()
                                                  : throw FormatError("It is no DXF drawing. Use File > Import.");
    } catch (const FormatError& error) {
        throw InputError({"file", file.string()}, error.what());
    }
}

std::vector<Segment> placedLines(std::vector<Segment> lines, const Box& all, const Underlay& underlay) {
    for (Segment& line : lines) {
        line = {placedPoint(line.from, all, underlay), placedPoint(line.to, all, underlay)};
    }
    return lines;
}

TriangleMesh placedModel(TriangleMesh solid, const Underlay& underlay) {
    for (TriangleMesh::Facet& facet : solid.facets) {
        std::ranges::transform(facet.corners, facet.corners.begin(),
                               [&](Vec3 corner) { return rotatedToZUp(corner, underlay.up); });
    }
    const Box all = solid.bounds();
    const double lowest = solid.heightsM().least;
    for (TriangleMesh::Facet& facet : solid.facets) {
        for (Vec3& corner : facet.corners) {
            corner = raised(placedPoint(plan(corner), all, underlay),
                            (corner.z - lowest) * scaleOf(all, underlay) - underlay.floor_m);
        }
    }
    return solid;
}

TriangleMesh sliceOf(const TriangleMesh& solid, Range heights_m) {
    TriangleMesh slice;
    for (const auto& [corners, colour] : solid.facets) {
        const std::vector<Vec3> ring =
            clipped(clipped({corners.begin(), corners.end()}, heights_m.least, 1), heights_m.most, -1);
        for (Index i = 2; i < ring.size(); ++i) {
            slice.facets.push_back({{ring[0], ring[i - 1], ring[i]}, colour});
        }
    }
    return slice;
}

}  // namespace earshot
