#pragma once

#include <span>

#include "core/geometry/segment.h"
#include "core/project/editing/items.h"

namespace earshot {

enum class StairShape { Straight, L, U };

/// The centre line of a stair that rises by 1, or nothing if the points leave it no room. They are the middle of its
/// foot and then: for a straight one, its head; for an L, the middle of its landing and its head; for a U, the far edge
/// of its landing, and any point on the centre line of its second flight. An L or a U is made square.
std::vector<Vec3> stairPath(StairShape shape, std::span<const Vec2> points, double width_m);

/// Adds a stair from this storey to the one above, or to the top storey from the one below. Nothing if there is only
/// one storey.
std::optional<Item> addStair(Scene& scene, Index storey, Stair stair);

/// Scales a stair's rise to the height between its storeys.
void fitRise(const Scene& scene, Stair& stair);

/// The angle of its steepest flight.
double slopeDeg(const Stair& stair);

/// The left and right edge of a stair at each point of its path.
std::vector<Segment> crossSectionsOf(const Stair& stair);

}  // namespace earshot
