#include "core/navigation/detour.h"

#include <algorithm>

namespace earshot {
namespace {

constexpr int kRingCorners = 16;

/// Adds the corners of a polygon just outside a hot spot, where they are on the floor and clear of walls.
void addRing(const Cell& cell, const HotSpot& spot, std::vector<Vec2>& nodes) {
    constexpr double kSlackM = 0.02;
    constexpr double kStepRad = 2 * std::numbers::pi / kRingCorners;
    const auto add = [&](Vec2 at) {
        if (contains(cell.floor, at) && cell.walls.clearance(at, kBodyRadiusM) > kRouteClearanceM) {
            nodes.push_back(at);
        }
    };
    const double radius_m = spot.radius_m / std::cos(kStepRad / 2) + kSlackM;
    for (int i = 0; i < kRingCorners; ++i) {
        add(spot.centre + directionAt(i * kStepRad) * radius_m);
    }
}

/// Whether one can walk straight between two of the nodes, and stay out of the hot spots.
bool canStep(const Building& building, Index cell, const std::vector<Vec2>& nodes, std::pair<Index, Index> step,
             Index goal, std::span<const HotSpot> spots) {
    const auto [from, to] = step;
    if (entersHotSpot(cell, std::array{nodes[from], nodes[to]}, spots)) {
        return false;
    }
    const std::optional<WalkEnd> end = to == from + 1 && to <= goal
                                           ? WalkEnd{cell}
                                           : walkStraight(building, {cell, nodes[from]}, nodes[to], kRouteClearanceM);
    return end && (to == goal || (end->cell == cell && end->exit == kNone));
}

/// Dijkstra's search from the first of the nodes to the node `goal`. The nodes up to that are a path that can be
/// walked.
std::vector<Vec2> shortestWayOver(const Building& building, Index cell, const std::vector<Vec2>& nodes, Index goal,
                                  std::span<const HotSpot> spots) {
    std::vector<double> costs_m(nodes.size(), kInfinity);
    std::vector<Index> parents(nodes.size(), kNone);
    std::vector<bool> is_settled(nodes.size());
    costs_m[0] = 0;
    for (Index from = 0; from != goal;) {
        is_settled[from] = true;
        Index nearest = kNone;
        for (Index to = 0; to < nodes.size(); ++to) {
            if (const double cost_m = costs_m[from] + distance(nodes[from], nodes[to]);
                !is_settled[to] && cost_m < costs_m[to] && canStep(building, cell, nodes, {from, to}, goal, spots)) {
                costs_m[to] = cost_m;
                parents[to] = from;
            }
            nearest = !is_settled[to] && costs_m[to] < (nearest == kNone ? kInfinity : costs_m[nearest]) ? to : nearest;
        }
        if (nearest == kNone) {
            return {};
        }
        from = nearest;
    }
    std::vector<Vec2> detour;
    for (Index node = goal; node != kNone; node = parents[node]) {
        detour.insert(detour.begin(), nodes[node]);
    }
    return detour;
}

}  // namespace

bool entersHotSpot(Index cell, std::span<const Vec2> path, std::span<const HotSpot> spots) {
    constexpr double kRoundingM = 1e-6;
    for (const HotSpot& spot : spots) {
        for (Index i = 0; i + 1 < path.size() && spot.cell == cell; ++i) {
            const double allowed_m = std::min(spot.radius_m, distance(path[i], spot.centre));
            if (distanceTo({path[i], path[i + 1]}, spot.centre) < allowed_m - kRoundingM) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Vec2> detourRound(const NavigationGraph& navigation, Index cell, std::span<const Vec2> path,
                              std::span<const HotSpot> spots) {
    std::vector<Vec2> nodes(path.begin(), path.end());
    if (!entersHotSpot(cell, path, spots)) {
        return nodes;
    }
    const Building& building = navigation.building();
    Vec2 centre;
    for (const HotSpot& spot : spots) {
        if (spot.cell == cell) {
            addRing(building.cells[cell], spot, nodes);
            centre = spot.centre;
        }
    }
    if (std::vector<Vec2> past = shortestWayOver(building, cell, nodes, path.size() - 1, spots); !past.empty()) {
        return past;
    }
    // There may still be a way round the other side of an obstacle. The search costs the square of its nodes.
    constexpr Index kMostCorners = 64;
    std::vector<Vec2> corners;
    for (const Index waypoint : navigation.waypoints().by_cell[cell]) {
        if (waypoint >= navigation.waypoints().gates) {
            corners.push_back(navigation.waypoints().all[waypoint].place.at);
        }
    }
    std::ranges::stable_sort(corners, {}, [centre](Vec2 at) { return distance(at, centre); });
    std::ranges::copy(std::span(corners).first(std::min(corners.size(), kMostCorners)), std::back_inserter(nodes));
    return shortestWayOver(building, cell, nodes, path.size() - 1, spots);
}

double pathLengthM(std::span<const Vec2> path) {
    double length_m = 0;
    for (Index i = 0; i + 1 < path.size(); ++i) {
        length_m += distance(path[i], path[i + 1]);
    }
    return length_m;
}

}  // namespace earshot
