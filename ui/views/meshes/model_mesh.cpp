#include "ui/views/meshes/model_mesh.h"

#include <map>

#include "core/geometry/patch.h"
#include "core/import/underlays.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// Joins lines end to end, and returns the rings that close.
std::vector<Ring> closedRingsOf(const std::vector<Segment>& lines) {
    const auto in_tenths_of_mm = [](Vec2 point) {
        return std::pair(std::llround(1e4 * point.x), std::llround(1e4 * point.y));
    };
    std::multimap<std::pair<long long, long long>, Index> ends;
    for (Index i = 0; i < lines.size(); ++i) {
        ends.emplace(in_tenths_of_mm(lines[i].from), i);
        ends.emplace(in_tenths_of_mm(lines[i].to), i);
    }
    std::vector<bool> is_used(lines.size());
    std::vector<Ring> rings;
    for (const Segment& first : lines) {
        Ring ring{first.from};
        for (bool is_open = true; is_open;) {
            const auto here = in_tenths_of_mm(ring.back());
            const auto [begin, end] = ends.equal_range(here);
            const auto next =
                std::find_if(begin, end, [&is_used](const auto& entry) { return !is_used[entry.second]; });
            if (next == end) {
                break;
            }
            is_used[next->second] = true;
            const Segment& line = lines[next->second];
            ring.push_back(in_tenths_of_mm(line.from) == here ? line.to : line.from);
            is_open = in_tenths_of_mm(ring.back()) != in_tenths_of_mm(ring.front());
        }
        if (ring.size() > 3 && in_tenths_of_mm(ring.back()) == in_tenths_of_mm(ring.front())) {
            ring.pop_back();
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

/// Returns the solid area in which a horizontal plane cuts a surface. A ring inside another is a hole in it.
Polygons cutFaceOf(const TriangleMesh& surface, double z_m) {
    // A wider area is a room that walls of no thickness surround.
    constexpr double kThickestSolidM = 1;
    std::vector<Ring> rings = closedRingsOf(sectionOf(surface, z_m));
    std::ranges::sort(rings, std::greater(), [](const Ring& ring) { return std::abs(signedArea(ring)); });
    Polygons pieces;
    for (Ring& ring : rings) {
        const auto around = std::ranges::find_if(pieces, [&ring](const Polygon& piece) {
            return std::ranges::all_of(ring, [&piece](Vec2 point) { return contains(piece, point); });
        });
        if ((signedArea(ring) > 0) == (around != pieces.end())) {
            std::ranges::reverse(ring);
        }
        (around != pieces.end() ? around->holes.emplace_back() : pieces.emplace_back().outline) = std::move(ring);
    }
    std::erase_if(pieces, [](const Polygon& piece) {
        double perimeter_m = 0;
        for (const Segment& edge : edgesOf(piece)) {
            perimeter_m += edge.span();
        }
        return 2 * areaOf(piece) > kThickestSolidM * perimeter_m;
    });
    return pieces;
}

/// Returns whether a triangle is part of a floor, a ceiling or a roof. Its Z is measured from the storey's floor.
bool isFloorOrCeiling(const TriangleMesh::Facet& facet, const Building& building, Index storey) {
    constexpr Range kFurnitureHeightsM{0.3, 2.2};
    constexpr double kWidestWallTopM = 0.6;
    const auto& [a, b, c] = facet.corners;
    const Vec3 middle = (a + b + c) * (1.0 / 3);
    if (kFurnitureHeightsM.holds(middle.z) || std::abs(unit3(cross3(b - a, c - a)).z) < 0.3) {
        return false;
    }
    const Vec2 at = plan(middle) - building.origin;
    return middle.z < kFurnitureHeightsM.least || leastWidthOf(facet) > kWidestWallTopM ||
           std::ranges::any_of(building.storeys[storey].rooms, [&](Index room) {
               return building.rooms[room].bounds.holds(at) && contains(building.rooms[room].air, at);
           });
}

}  // namespace

void addUnderlayModel(StoreyMeshes& meshes, const ModelParts& model, const Underlay& underlay, const Building& building,
                      Index storey, bool full_height) {
    // The slice stops short of levels at which a model is likely to have faces.
    constexpr double kShortM = 0.003;
    const Range heights_m{kShortM, drawnWallHeightM(building.storeys[storey], full_height) - kShortM};
    const Vec3 shift = raised(-building.origin, building.storeys[storey].elevation_m);
    for (const ModelPart& part : placedParts(model, underlay, heights_m)) {
        for (const TriangleMesh::Facet& facet : sliceOf(part.surface, heights_m).facets) {
            const std::array corners{facet.corners[0] + shift, facet.corners[1] + shift, facet.corners[2] + shift};
            if (part.is_glazing) {
                meshes.glazing.addTwoSided(corners, withOpacity(kGlassBlue, 0.14));
            } else if (!isFloorOrCeiling(facet, building, storey)) {
                meshes.structure.addTwoSided(corners, toRgb(facet.colour));
            }
        }
        for (const Polygon& piece : part.is_glazing ? Polygons() : cutFaceOf(part.surface, heights_m.most)) {
            for (const auto& [a, b, c] : trianglesByStrips({piece})) {
                meshes.structure.addTwoSided({raised(a, heights_m.most) + shift, raised(b, heights_m.most) + shift,
                                              raised(c, heights_m.most) + shift},
                                             kWallTop);
            }
        }
    }
}

}  // namespace earshot
