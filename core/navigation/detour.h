#pragma once

#include <span>

#include "core/navigation/navigation_graph.h"

namespace earshot {

/// A circle on the floor of one cell that occupants keep out of, such as the area of painful heat round a fire.
struct HotSpot {
    Index cell = kNone;
    Vec2 centre{};
    double radius_m = 0;
    bool operator==(const HotSpot&) const = default;
};

/// Returns whether a path across a cell enters any hot spot of that cell. A path that starts inside one may lead away
/// from its centre.
bool entersHotSpot(Index cell, std::span<const Vec2> path, std::span<const HotSpot> spots);

/// Returns the shortest path between the ends of `path` that stays in the cell and out of its hot spots, including both
/// ends. It is empty if there is no room to pass. Route search and steering both use it, so that nobody chooses a route
/// that they then cannot walk.
std::vector<Vec2> detourRound(const NavigationGraph& navigation, Index cell, std::span<const Vec2> path,
                              std::span<const HotSpot> spots);

/// Returns the length of a polyline.
double pathLengthM(std::span<const Vec2> path);

}  // namespace earshot
