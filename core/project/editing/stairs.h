#pragma once

#include <span>

#include "core/geometry/segment.h"
#include "core/project/editing/items.h"

namespace earshot {

/// The plan shapes in which a stair can be drawn.
enum class StairShape { Straight, L, U };

/// The centre line of a stair with a total rise of 1, or an empty path if the points are too close. The first point is
/// the middle of the foot. Then come: for a straight stair, its head; for an L, the middle of its landing and its head;
/// for a U, the far edge of its landing and any point on the centre line of its second flight. The turns are made right
/// angles.
std::vector<Vec3> stairPath(StairShape shape, std::span<const Vec2> points, double width_m);

/// Adds a stair from this storey to the one above, or to the top storey from the one below. Returns nothing if there is
/// only one storey.
std::optional<Item> addStair(Scene& scene, Index storey, Stair stair);

/// Scales a stair's rise to the height between its storeys.
void fitStairRise(const Scene& scene, Stair& stair);

/// The slope of a stair's steepest flight.
double slopeDeg(const Stair& stair);

/// The left and right edge of a stair at each point of its path.
std::vector<Segment> crossSectionsOf(const Stair& stair);

}  // namespace earshot
