#pragma once

#include <span>

#include "core/building/building.h"

namespace earshot {

/// A circle on the floor of one cell that a walker keeps out of, such as that around flames.
struct HotSpot {
    Index cell = kNone;
    Vec2 centre{};
    double radius_m = 0;
    bool operator==(const HotSpot&) const = default;
};

/// Whether a path across a cell enters any hot spot of that cell. A walker who starts within one may move away from its
/// centre.
bool entersHotSpot(Index cell, std::span<const Vec2> path, std::span<const HotSpot> spots);

/// The shortest way from the start of a path to its end that stays in the cell and out of its hot spots, as its corners
/// with both ends. It is empty if there is no room to pass. Route search and steering both use it, so that nobody
/// chooses a way that they then cannot take.
std::vector<Vec2> detourRound(const Building& building, Index cell, std::span<const Vec2> path,
                              std::span<const HotSpot> spots);

/// The length of a path.
double pathLengthM(std::span<const Vec2> path);

}  // namespace earshot
