#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/segment.h"

namespace earshot {

/// A closed loop, without its first point repeated.
using Ring = std::vector<Vec2>;
using Triangle = std::array<Vec2, 3>;

/// The inside is on the left of every edge: the outline runs anticlockwise and the holes clockwise.
struct Polygon {
    Ring outline{};
    std::vector<Ring> holes{};
};
using Polygons = std::vector<Polygon>;

/// Positive for an anticlockwise ring.
double signedArea(std::span<const Vec2> ring);
double areaOf(const Polygon& polygon);
Box boundsOf(std::span<const Vec2> points);
inline Ring ringOf(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}
bool contains(const Polygon& polygon, Vec2 point);
bool contains(const Polygons& polygons, Vec2 point);
/// Without each point that repeats the one before it, or a last point that repeats the first.
Ring withoutRepeatedPoints(Ring ring);
std::vector<Segment> edgesOf(const Ring& ring);
std::vector<Segment> edgesOf(const Polygon& polygon);
std::vector<Segment> edgesOf(const Polygons& polygons);
/// Anticlockwise. It cannot fail, but makes many thin triangles: prefer Shape::triangles().
std::vector<Triangle> trianglesByStrips(const Polygons& polygons);
/// The rectangle beside `line` between two distances to its left.
Ring strip(const Segment& line, double from_left, double to_left);

}  // namespace earshot
