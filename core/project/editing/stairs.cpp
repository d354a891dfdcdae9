#include "core/project/editing/stairs.h"

#include "core/project/editing/lengths.h"
#include "core/project/editing/names.h"

namespace earshot {

std::vector<Vec3> stairPath(StairShape shape, std::span<const Vec2> points, double width_m) {
    constexpr double kShortestFlightM = 0.25;
    const Vec2 foot = points[0];
    const Vec2 far = points[1];
    const Vec2 ahead = unit(far - foot);
    const auto at = [](Vec2 point, double rise) { return raised(roundedLength(point), rise); };
    if (shape == StairShape::Straight) {
        return distance(foot, far) < kShortestFlightM ? std::vector<Vec3>() : std::vector{at(foot, 0), at(far, 1)};
    }
    const double aside_m = points.size() > 2 ? cross(ahead, points[2] - far) : 0;
    const Vec2 aside = leftOf(ahead) * (aside_m < 0 ? -1 : 1);
    const double first_m = distance(foot, far) - (shape == StairShape::L ? width_m / 2 : width_m);
    if (first_m < kShortestFlightM) {
        return {};
    }
    const Vec2 landing = foot + ahead * first_m;
    if (shape == StairShape::L) {
        const double second_m = std::max(std::abs(aside_m) - width_m / 2, kShortestFlightM);
        const double rise = first_m / (first_m + second_m);
        return {at(foot, 0), at(landing, rise), at(far, rise), at(far + aside * (width_m / 2), rise),
                at(far + aside * (width_m / 2 + second_m), 1)};
    }
    constexpr double kLeastWellM = 0.05;
    const Vec2 across = aside * std::max(std::abs(aside_m), width_m + kLeastWellM);
    const Vec2 turn = landing + ahead * (width_m / 2);
    return {at(foot, 0),         at(landing, 0.5), at(turn, 0.5), at(turn + across, 0.5), at(landing + across, 0.5),
            at(foot + across, 1)};
}

std::optional<Item> addStair(Scene& scene, Index storey, Stair stair) {
    const Index above = adjacentStorey(scene, storey, 1);
    const Index bottom = above == kNone ? adjacentStorey(scene, storey, -1) : storey;
    if (bottom == kNone) {
        return std::nullopt;
    }
    stair.id = unusedName(scene, ItemKind::Stair, stair.id);
    assign(stair, &Stair::bottom, scene.storeys[bottom].id);
    assign(stair, &Stair::top, scene.storeys[above == kNone ? storey : above].id);
    fitStairRise(scene, stair);
    scene.stairs.push_back(std::move(stair));
    return Item{ItemKind::Stair, scene.stairs.size() - 1};
}

void fitStairRise(const Scene& scene, Stair& stair) {
    const Index bottom = indexOf(scene.storeys, stair.bottom);
    const Index top = indexOf(scene.storeys, stair.top);
    if (bottom == kNone || top == kNone || stair.path.empty()) {
        return;
    }
    const double wanted_m = scene.storeys[top].elevation_m - scene.storeys[bottom].elevation_m;
    const double rise_m = stair.path.back().z;
    if (wanted_m > 0 && rise_m > 0 && roundedLength(wanted_m - rise_m) != 0) {
        for (Vec3& point : stair.path) {
            point.z = roundedLength(point.z * wanted_m / rise_m);
        }
    }
}

double slopeDeg(const Stair& stair) {
    double steepest_rad = 0;
    for (Index i = 1; i < stair.path.size(); ++i) {
        const Vec3 piece = stair.path[i] - stair.path[i - 1];
        steepest_rad = std::max(steepest_rad, std::atan2(std::abs(piece.z), length(plan(piece))));
    }
    return toDegrees(steepest_rad);
}

std::vector<Segment> crossSectionsOf(const Stair& stair) {
    const std::vector<Vec3>& path = stair.path;
    std::vector<Segment> sections;
    for (Index i = 0; i < path.size() && path.size() > 1; ++i) {
        const auto run = [&path](Index piece) { return unit(plan(path[piece + 1] - path[piece])); };
        const Vec2 before = run(i == 0 ? 0 : i - 1);
        const Vec2 after = run(std::min(i, path.size() - 2));
        const Vec2 half = leftOf(before + after) * (stair.width_m / 2 / std::max(1 + dot(before, after), 0.2));
        sections.push_back({plan(path[i]) + half, plan(path[i]) - half});
    }
    return sections;
}

}  // namespace earshot
