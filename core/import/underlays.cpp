#include "core/import/underlays.h"

#include "core/base/files.h"
#include "core/formats/source_file.h"
#include "core/import/ifc/ifc_surfaces.h"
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

bool isModelUnderlay(const Underlay& underlay) {
    const std::string extension = extensionOf(underlay.file.path);
    return extension == ".ifc" || extension == ".ifczip" || isModelFile(underlay.file.path);
}

std::vector<Segment> loadDrawingLines(const std::filesystem::path& file, Index page) {
    try {
        const SourceFile source = openSource(file);
        return isDrawing(source.format) ? drawingOf(source, file, page).lines()
                                        : throw FormatError("It is no drawing. Use File > Import.");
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

ModelParts loadUnderlayModel(const std::filesystem::path& file, const std::stop_token& cancelled) {
    if (isModelFile(file)) {
        return loadModelParts(file);
    }
    try {
        SourceFile source = openSource(file);
        return source.format == SourceFormat::Ifc ? readIfcSurfaces(std::move(source.bytes), cancelled)
                                                  : throw FormatError("It is no IFC model.");
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw InputError({"file", file.string()}, error.what());
    }
}

ModelExtent extentOf(const ModelParts& model, UpAxis up) {
    ModelExtent extent;
    for (const ModelPart& part : model) {
        for (const TriangleMesh::Facet& facet : part.surface.facets) {
            for (const Vec3 corner : facet.corners) {
                const Vec3 upright = rotatedToZUp(corner, up);
                extent.bounds.add(plan(upright));
                extent.lowest = std::min(extent.lowest, upright.z);
            }
        }
    }
    return extent;
}

ModelParts placedParts(const ModelParts& model, const Underlay& underlay, Range heights_m) {
    const ModelExtent extent = extentOf(model, underlay.up);
    const double scale = scaleOf(extent.bounds, underlay);
    const auto height_m = [&](Vec3 corner) {
        return (rotatedToZUp(corner, underlay.up).z - extent.lowest) * scale - underlay.floor_m;
    };
    ModelParts placed;
    for (const ModelPart& part : model) {
        ModelPart kept{.is_glazing = part.is_glazing};
        for (TriangleMesh::Facet facet : part.surface.facets) {
            const auto [low_m, high_m] =
                std::minmax({height_m(facet.corners[0]), height_m(facet.corners[1]), height_m(facet.corners[2])});
            if (high_m < heights_m.least || low_m > heights_m.most) {
                continue;
            }
            for (Vec3& corner : facet.corners) {
                corner = raised(placedPoint(plan(rotatedToZUp(corner, underlay.up)), extent.bounds, underlay),
                                height_m(corner));
            }
            kept.surface.facets.push_back(facet);
        }
        if (!kept.surface.facets.empty()) {
            placed.push_back(std::move(kept));
        }
    }
    return placed;
}

std::vector<Segment> sectionOf(const TriangleMesh& solid, double z_m) {
    Patches faces;
    for (const auto& [corners, colour] : solid.facets) {
        if (const auto [low_m, high_m] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
            low_m < z_m && high_m >= z_m) {
            faces.push_back({{{corners.begin(), corners.end()}}});
        }
    }
    return sectionOf(faces, z_m);
}

std::vector<Segment> planLinesOf(const ModelParts& model, const Underlay& underlay) {
    constexpr double kSectionHeightM = 1.02;
    std::vector<Segment> lines;
    for (const ModelPart& part : placedParts(model, underlay, {kSectionHeightM, kSectionHeightM})) {
        std::ranges::copy(sectionOf(part.surface, kSectionHeightM), std::back_inserter(lines));
    }
    return lines;
}

double leastWidthOf(const TriangleMesh::Facet& facet) {
    const auto& [a, b, c] = facet.corners;
    const double longest = std::max({distance3(a, b), distance3(b, c), distance3(c, a)});
    return longest > 0 ? distance3(cross3(b - a, c - a), {}) / longest : 0;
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
