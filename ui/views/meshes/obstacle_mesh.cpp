#include "ui/views/meshes/obstacle_mesh.h"

#include "core/geometry/shape.h"

namespace earshot {

namespace {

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
        mesh.addTwoSided({placed(corners[0]), placed(corners[1]), placed(corners[2])}, toRgb(colour));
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

}  // namespace earshot
