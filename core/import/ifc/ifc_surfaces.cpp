#include "core/import/ifc/ifc_surfaces.h"

#include <fmt/core.h>

#include "core/geometry/shape.h"
#include "core/import/ifc/ifc_model.h"
#include "core/import/underlays.h"

namespace earshot {
namespace {

using SurfaceColour = std::array<float, 3>;
constexpr SurfaceColour kPlasterColour{0.98F, 0.97F, 0.95F};
constexpr SurfaceColour kConcreteColour{0.85F, 0.85F, 0.84F};
constexpr SurfaceColour kMetalColour{0.42F, 0.47F, 0.54F};
constexpr SurfaceColour kTimberColour{0.88F, 0.8F, 0.66F};

bool isConvexLoop(const std::vector<Vec3>& loop, Vec3 normal) {
    for (Index i = 0; i < loop.size(); ++i) {
        const Vec3 corner = loop[(i + 1) % loop.size()];
        if (dot3(cross3(corner - loop[i], loop[(i + 2) % loop.size()] - corner), normal) < 0) {
            return false;
        }
    }
    return true;
}

void addTrianglesOf(TriangleMesh& surface, const Patch& face, const SurfaceColour& colour) {
    const Vec3 normal = unit3(face.areaVector());
    const std::vector<Vec3>& outline = face.loops.front();
    if (normal == Vec3{}) {
        return;
    }
    if (face.loops.size() == 1 && isConvexLoop(outline, normal)) {
        for (Index i = 2; i < outline.size(); ++i) {
            surface.facets.push_back({{outline[0], outline[i - 1], outline[i]}, colour});
        }
        return;
    }
    const Vec3 across = unit3(cross3(std::abs(normal.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{0, 1, 0}, normal));
    const Vec3 up = cross3(normal, across);
    const auto flattened = [&](const std::vector<Vec3>& loop) {
        Ring ring(loop.size());
        std::ranges::transform(loop, ring.begin(), [&](Vec3 point) {
            return Vec2{dot3(point - outline[0], across), dot3(point - outline[0], up)};
        });
        return Shape::repaired(ring);
    };
    Shape shape = flattened(outline);
    for (const std::vector<Vec3>& hole : std::span(face.loops).subspan(1)) {
        shape = shape.minus(flattened(hole));
    }
    const auto restored = [&](Vec2 point) { return outline[0] + across * point.x + up * point.y; };
    for (const auto& [a, b, c] : shape.triangles()) {
        surface.facets.push_back({{restored(a), restored(b), restored(c)}, colour});
    }
}

TriangleMesh trianglesOfFaces(const Patches& faces, const SurfaceColour& colour) {
    TriangleMesh surface;
    for (const Patch& face : faces) {
        addTrianglesOf(surface, face, colour);
    }
    return surface;
}

void addLevelFaces(TriangleMesh& surface, const Shape& shape, double z_m) {
    for (const auto& [a, b, c] : shape.triangles()) {
        surface.facets.push_back({{raised(a, z_m), raised(b, z_m), raised(c, z_m)}, kPlasterColour});
    }
}

/// Extrudes a wall's plan in layers, each less the openings at its height, since IfcShapes subtracts nothing.
TriangleMesh wallLessOpenings(const IfcPart& wall, const std::vector<IfcPart>& openings) {
    // An opening that is flush with the wall's faces must leave no film of wall.
    constexpr double kClearanceM = 0.002;
    constexpr double kThinnestLayerM = 0.005;
    std::set<double> levels_m{wall.heights_m.most};
    std::vector<Shape> holes;
    for (const IfcPart& opening : openings) {
        holes.push_back(Shape::hullOf(cornersOf(opening.faces)).offset(kClearanceM));
        levels_m.insert({std::min(opening.heights_m.least, wall.heights_m.most),
                         std::min(opening.heights_m.most, wall.heights_m.most)});
    }
    const Shape whole(planProjectionOf(wall.faces));
    TriangleMesh surface;
    std::optional<Shape> below;
    double low_m = wall.heights_m.least;
    for (const double high_m : levels_m) {
        if (high_m - low_m < kThinnestLayerM) {
            continue;
        }
        Shape layer = whole;
        for (Index i = 0; i < holes.size(); ++i) {
            layer = openings[i].heights_m.holds((low_m + high_m) / 2) ? layer.minus(holes[i]) : layer;
        }
        for (const auto& [from, to] : edgesOf(layer.polygons())) {
            addTrianglesOf(surface,
                           {{{raised(from, low_m), raised(to, low_m), raised(to, high_m), raised(from, high_m)}}},
                           kPlasterColour);
        }
        if (below) {
            addLevelFaces(surface, below->minus(layer).plus(layer.minus(*below)).widerThan(kThinnestLayerM), low_m);
        }
        below = layer;
        low_m = high_m;
    }
    addLevelFaces(surface, below.value_or(whole), low_m);
    return surface;
}

/// Collects the parts of the model, one class of product at a time.
class IfcSurfaceReader {
public:
    IfcSurfaceReader(std::string bytes, std::stop_token cancelled)
        : model_(std::move(bytes), std::nullopt), cancelled_(std::move(cancelled)) {
        for (const StepId opening : model_.idsOf({"IFCOPENINGELEMENT", "IFCOPENING"})) {
            openings_.emplace(model_.hostOf(opening), opening);
        }
    }

    ModelParts read() {
        // Beyond this many triangles, detail would slow the view for little gain.
        constexpr Index kMostFacetsWithDetail = 80000;
        const bool fits = addAll(
            {"IFCWALL", "IFCBUILDINGELEMENTPART", "IFCCURTAINWALL", "IFCPLATE", "IFCMEMBER", "IFCCOLUMN", "IFCWINDOW"},
            kMostFacetsShown);
        if (!fits || parts_.empty()) {
            throw FormatError(
                fmt::format("Its walls, columns and windows have {} triangles, and the view needs 1 to {}.",
                            fits ? "0" : "too many", kMostFacetsShown));
        }
        addAll({"IFCRAILING"}, kMostFacetsWithDetail);
        addAll({"IFCFURNISHINGELEMENT", "IFCFURNITURE"}, kMostFacetsWithDetail);
        const Vec3 origin_m = raised(model_.originM(), 0);
        for (ModelPart& part : parts_) {
            for (TriangleMesh::Facet& facet : part.surface.facets) {
                for (Vec3& corner : facet.corners) {
                    corner = (corner + origin_m) * (1 / model_.shapes().metresPerUnit());
                }
            }
        }
        return std::move(parts_);
    }

private:
    /// Adds every product of these types, or none of them if that would bring the triangles over a limit.
    bool addAll(std::initializer_list<std::string_view> types, Index most_facets) {
        const auto before = std::pair(parts_.size(), facets_);
        for (const StepId id : model_.idsOf(types)) {
            if (facets_ <= most_facets && !cancelled_.stop_requested() && !model_.isDemolished(id)) {
                addProduct(id);
            }
        }
        if (facets_ <= most_facets) {
            return true;
        }
        parts_.resize(before.first);
        facets_ = before.second;
        return false;
    }

    void addProduct(StepId id) {
        const std::string_view type = model_.file().typeOf(id);
        const bool is_in_wall = model_.wallOf(id) != 0;
        if (type.starts_with("IFCWINDOW") || type == "IFCCURTAINWALL" || (type.starts_with("IFCPLATE") && is_in_wall)) {
            addGlazed(trianglesOfFaces(model_.part(id).faces, kMetalColour));
        } else if (type == "IFCRAILING" || (type.starts_with("IFCMEMBER") && is_in_wall)) {
            addPart({trianglesOfFaces(model_.part(id).faces, kMetalColour)});
        } else if (type.starts_with("IFCCOLUMN")) {
            addPart({trianglesOfFaces(model_.part(id).faces, kConcreteColour)});
        } else if (type.starts_with("IFCFURNI")) {
            addPart({trianglesOfFaces(model_.part(id).faces, kTimberColour)});
        } else if (is_in_wall) {
            addWall(model_.part(id));
        }
    }

    void addWall(const IfcPart& wall) {
        std::vector<IfcPart> openings;
        for (const StepId host : std::set{wall.entity.id, model_.wallOf(wall.entity.id)}) {
            for (auto [entry, end] = openings_.equal_range(host); entry != end && !wall.faces.empty(); ++entry) {
                openings.push_back(model_.part(entry->second));
            }
        }
        std::erase_if(openings, [](const IfcPart& opening) { return opening.faces.empty(); });
        addPart({openings.empty() ? trianglesOfFaces(wall.faces, kPlasterColour) : wallLessOpenings(wall, openings)});
    }

    /// The broad faces of a window or a panel are its panes, and the slender ones its frame.
    void addGlazed(const TriangleMesh& surface) {
        constexpr double kNarrowestPaneM = 0.2;
        ModelPart panes{.is_glazing = true};
        ModelPart frame;
        for (const TriangleMesh::Facet& facet : surface.facets) {
            (leastWidthOf(facet) > kNarrowestPaneM ? panes : frame).surface.facets.push_back(facet);
        }
        addPart(std::move(panes));
        addPart(std::move(frame));
    }

    void addPart(ModelPart part) {
        if (!part.surface.facets.empty()) {
            facets_ += part.surface.facets.size();
            parts_.push_back(std::move(part));
        }
    }

    IfcModel model_;
    std::stop_token cancelled_;
    /// The openings of each element.
    std::multimap<StepId, StepId> openings_;
    ModelParts parts_;
    Index facets_ = 0;
};

}  // namespace

ModelParts readIfcSurfaces(std::string bytes, const std::stop_token& cancelled) {
    return IfcSurfaceReader(std::move(bytes), cancelled).read();
}

}  // namespace earshot
