#include "ui/views/meshes/obstacle_mesh.h"

#include <QColor>

#include "core/formats/model_file.h"
#include "core/geometry/patch.h"
#include "core/geometry/shape.h"
#include "core/import/underlays.h"

namespace earshot {

namespace {

QRgb rgbOf(const std::array<float, 3>& colour) {
    return QColor::fromRgbF(std::clamp(colour[0], 0.0F, 1.0F), std::clamp(colour[1], 0.0F, 1.0F),
                            std::clamp(colour[2], 0.0F, 1.0F))
        .rgb();
}

/// Adds a model, stretched to the outline's bounds along the obstacle's own axes.
void addModel(Mesh& mesh, const TriangleMesh& solid, const Obstacle& obstacle, Ring outline, double floor_z_m) {
    const double turn_rad = toRadians(obstacle.facing_deg);
    std::ranges::transform(outline, outline.begin(), [turn_rad](Vec2 point) { return rotated(point, -turn_rad); });
    const Box from = solid.bounds();
    const Box to = boundsOf(outline);
    const Range heights_m = solid.heightsM();
    const auto share = [](double value, double least, double most) {
        return most > least ? (value - least) / (most - least) : 0.5;
    };
    const auto placed = [&](Vec3 point) {
        const Vec2 at{std::lerp(to.low.x, to.high.x, share(point.x, from.low.x, from.high.x)),
                      std::lerp(to.low.y, to.high.y, share(point.y, from.low.y, from.high.y))};
        return raised(rotated(at, turn_rad),
                      floor_z_m + obstacle.height_m * share(point.z, heights_m.least, heights_m.most));
    };
    for (const auto& [corners, colour] : solid.facets) {
        const QRgb rgb = rgbOf(colour);
        // Files do not agree on which side of a triangle is outside.
        mesh.addTriangle(placed(corners[0]), placed(corners[1]), placed(corners[2]), rgb);
        mesh.addTriangle(placed(corners[2]), placed(corners[1]), placed(corners[0]), rgb);
    }
}

}  // namespace

void addObstacle(Mesh& mesh, const Obstacle& obstacle, Vec2 shift, double floor_z_m,
                 const std::function<const TriangleMesh&(const ModelFile&)>& model_of) {
    Ring outline = obstacle.outline;
    if (outline.size() < 3 || !std::ranges::all_of(outline, isInRange) || Shape::findSelfCrossing(outline)) {
        return;
    }
    std::ranges::transform(outline, outline.begin(), [shift](Vec2 point) { return point + shift; });
    if (obstacle.model && !model_of(*obstacle.model).facets.empty()) {
        addModel(mesh, model_of(*obstacle.model), obstacle, outline, floor_z_m);
    } else {
        mesh.addExtrusion(Shape(outline), {floor_z_m, floor_z_m + obstacle.height_m}, 0xFFC9B08C, 0xFFE0CBA9);
    }
}

void addObstacles(std::vector<StoreyMeshes>& storeys, const Scene& scene, const Building& building,
                  const std::function<const TriangleMesh&(const ModelFile&)>& model_of) {
    for (const Obstacle& obstacle : scene.obstacles) {
        if (const Index storey = scene.findStorey(obstacle.storey);
            storey < storeys.size() && !scene.isMovable(obstacle)) {
            addObstacle(storeys[storey].structure, obstacle, -building.origin, building.storeys[storey].elevation_m,
                        model_of);
        }
    }
}

void addUnderlayModels(std::vector<StoreyMeshes>& storeys, const Scene& scene, const Building& building,
                       bool full_height, const std::function<const TriangleMesh&(const ModelFile&)>& model_of) {
    // The model's walls are where the scene's are, so each face is drawn a little to each side, and clear of the floor.
    constexpr double kClearM = 0.02;
    for (const Underlay& underlay : scene.underlays) {
        const Index storey = scene.findStorey(underlay.storey);
        if (storey >= storeys.size() || underlay.opacity <= 0 || !isModelFile(underlay.file.path)) {
            continue;
        }
        const BuiltStorey& built = building.storeys[storey];
        const TriangleMesh slice = sliceOf(placedModel(model_of({underlay.file.path}), underlay),
                                           {3 * kClearM, full_height ? built.height_m - kClearM : kCutHeightM + 0.1});
        for (const auto& [corners, colour] : slice.facets) {
            const Vec3 shift = raised(-building.origin, built.elevation_m);
            const Vec3 out = unit3(cross3(corners[1] - corners[0], corners[2] - corners[0])) * kClearM;
            storeys[storey].structure.addTriangle(corners[0] + shift + out, corners[1] + shift + out,
                                                  corners[2] + shift + out, rgbOf(colour));
            storeys[storey].structure.addTriangle(corners[2] + shift - out, corners[1] + shift - out,
                                                  corners[0] + shift - out, rgbOf(colour));
        }
    }
}

}  // namespace earshot
