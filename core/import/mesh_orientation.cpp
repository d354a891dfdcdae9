#include "core/import/mesh_orientation.h"

#include <map>

namespace earshot {
namespace {

struct AxisEvidence {
    /// Taking this axis as up: the area of the horizontal and vertical faces, and that of the horizontal ones alone.
    double regular = 0;
    double flat = 0;
    double extent = 0;
    /// The entropy of the vertices' heights, which is low if they lie on a few levels.
    double entropy = 0;
};

AxisEvidence evidenceAlong(const TriangleMesh& solid, UpAxis up) {
    const Patches faces = facesOf(solid, up);
    const Range heights = heightsOf(faces);
    AxisEvidence evidence{.extent = heights.most - heights.least};
    std::map<long, double> by_level;
    double whole = 0;
    for (const Patch& face : faces) {
        const Vec3 vector = face.areaVector();
        const double area = std::sqrt(dot3(vector, vector));
        evidence.flat += face.isLevel() ? area : 0;
        evidence.regular += face.isLevel() || std::abs(vector.z) < 0.02 * area ? area : 0;
        for (const Vec3 corner : face.loops[0]) {
            by_level[std::lround((corner.z - heights.least) / std::max(evidence.extent, 1e-12) * 500)] += area;
            whole += area;
        }
    }
    for (const auto& [level, area] : by_level) {
        evidence.entropy -= area > 0 ? area / whole * std::log(area / whole) : 0;
    }
    return evidence;
}

/// Returns the levels at which faces start, with their areas, keeping those with at least a fifth of the largest area.
std::map<double, double> broadLevels(const Patches& faces, double (*area_of)(const Patch&)) {
    std::map<double, double> area_by_level_m2;
    double broadest_m2 = 1e-9;
    for (const Patch& face : faces) {
        if (const double area_m2 = area_of(face); area_m2 > 1e-6) {
            const double z_m = face.heightsM().least;
            const auto near = area_by_level_m2.lower_bound(z_m - 0.01);
            broadest_m2 = std::max(
                broadest_m2,
                area_by_level_m2[near != area_by_level_m2.end() && near->first < z_m + 0.01 ? near->first : z_m] +=
                area_m2);
        }
    }
    std::erase_if(area_by_level_m2, [broadest_m2](const auto& level) { return level.second < 0.2 * broadest_m2; });
    return area_by_level_m2;
}

double wallLengthM(const Patches& faces, double z_m) {
    double length_m = 0;
    for (const Segment& line : sectionOf(faces, z_m)) {
        length_m += line.span();
    }
    return length_m;
}

}  // namespace

Vec3 rotatedToZUp(Vec3 point, UpAxis up) {
    if (up == UpAxis::X) {
        return {-point.z, point.y, point.x};
    }
    return up == UpAxis::Y ? Vec3{point.x, -point.z, point.y} : point;
}

Patches facesOf(const TriangleMesh& solid, UpAxis up, double scale, Vec3 shift) {
    Patches faces(solid.facets.size());
    std::ranges::transform(solid.facets, faces.begin(), [&](const TriangleMesh::Facet& facet) {
        std::vector<Vec3> corners(3);
        std::ranges::transform(facet.corners, corners.begin(),
                               [&](Vec3 corner) { return rotatedToZUp(corner, up) * scale + shift; });
        return Patch{{corners}};
    });
    return faces;
}

// If the plan is rotated, only the true up axis leaves most faces horizontal or vertical. To break ties, floors are the
// largest surfaces, a building is lower than it is long, and its vertices lie on few levels.
UpAxis guessUpAxis(const TriangleMesh& solid) {
    const std::array evidence{evidenceAlong(solid, UpAxis::Z), evidenceAlong(solid, UpAxis::Y),
                              evidenceAlong(solid, UpAxis::X)};
    const auto votes = [&evidence](UpAxis up) {
        const AxisEvidence& own = evidence[static_cast<Index>(up)];
        const auto wins = [&evidence](const auto& beats) {
            return static_cast<int>(std::ranges::all_of(evidence, beats));
        };
        return 4 * wins([&own](const AxisEvidence& other) { return own.regular > 0.9 * other.regular; }) +
               wins([&own](const AxisEvidence& other) { return own.flat >= other.flat; }) +
               wins([&own](const AxisEvidence& other) { return own.extent <= other.extent; }) +
               wins([&own](const AxisEvidence& other) { return own.entropy <= other.entropy; });
    };
    return std::ranges::max({UpAxis::Z, UpAxis::Y, UpAxis::X}, {}, votes);
}

std::vector<double> findFloors(const Patches& faces) {
    constexpr double kHeadroomM = 1.9;
    std::map<double, double> area_by_level_m2 =
        broadLevels(faces, [](const Patch& face) { return face.isLevel() ? std::abs(face.areaVector().z) : 0; });
    // A model of walls alone may have no level surface at all, and stands where its walls start.
    for (const auto& [z_m, area_m2] :
         broadLevels(faces, [](const Patch& face) { return length(plan(face.areaVector())); })) {
        area_by_level_m2.try_emplace(z_m, 0);
    }
    std::vector<double> floors_m;
    for (auto level = area_by_level_m2.begin(); level != area_by_level_m2.end(); ++level) {
        const bool is_covered = std::any_of(std::next(level), area_by_level_m2.lower_bound(level->first + kHeadroomM),
                                            [&level](const auto& above) { return above.second > 0.5 * level->second; });
        const bool is_clear = floors_m.empty() || level->first > floors_m.back() + kHeadroomM;
        if (!is_covered && is_clear &&
            wallLengthM(faces, level->first + 1.7) > std::max(8.0, 0.3 * wallLengthM(faces, level->first + 0.3))) {
            floors_m.push_back(level->first);
        }
    }
    return floors_m;
}

}  // namespace earshot
