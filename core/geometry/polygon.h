#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/segment.h"

namespace earshot {

/// A closed loop, without its first point repeated.
using Ring = std::vector<Vec2>;
using Triangle = std::array<Vec2, 3>;

/// An area of the plan, with optional holes. The inside is on the left of every edge: the outline runs anticlockwise
/// and the holes clockwise.
struct Polygon {
    Ring outline{};
    std::vector<Ring> holes{};
};
using Polygons = std::vector<Polygon>;

/// Returns the area of a ring, which is positive if it runs anticlockwise.
double signedArea(std::span<const Vec2> ring);
/// Returns the area of a polygon, less its holes.
double areaOf(const Polygon& polygon);
/// Returns the bounding box of some points.
Box boundsOf(std::span<const Vec2> points);
/// Returns the corners of a box, anticlockwise.
inline Ring ringOf(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}
/// Whether a point is inside the outline and in no hole. A point on an edge may count either way.
bool contains(const Polygon& polygon, Vec2 point);
/// Whether a point is inside any of the polygons.
bool contains(const Polygons& polygons, Vec2 point);
/// Removes each point that repeats the one before it, and a last point that repeats the first.
Ring withoutRepeatedPoints(Ring ring);
/// These return the edges of every ring, holes included, leaving out any of zero length.
std::vector<Segment> edgesOf(const Ring& ring);
std::vector<Segment> edgesOf(const Polygon& polygon);
std::vector<Segment> edgesOf(const Polygons& polygons);
/// Splits polygons into anticlockwise triangles by cutting them into strips along Y. It cannot fail, but makes many
/// thin triangles, so prefer Shape::triangles().
std::vector<Triangle> trianglesByStrips(const Polygons& polygons);
/// Returns the rectangle beside `line` between two distances to its left. A negative distance is to its right.
Ring strip(const Segment& line, double from_left, double to_left);

}  // namespace earshot
