#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geometry/polygon.h"

struct GEOSGeom_t;

namespace earshot {

/// An area of the plan, for set operations. This is the only user of GEOS. A Shape stays on the thread that made it;
/// keep its polygons() instead.
class Shape {
public:
    Shape();
    /// The ring must be simple: see findSelfCrossing().
    explicit Shape(const Ring& ring);
    explicit Shape(const Polygon& polygon);
    explicit Shape(const Polygons& polygons);
    static Shape unionOf(std::span<const Shape> shapes);
    static Shape unionOf(std::span<const Ring> rings);

    /// What any ring encloses, even one that crosses itself or has no area.
    static Shape repaired(const Ring& ring);
    static Shape hullOf(std::span<const Vec2> points);
    /// The areas in well-known text, as they are written: they may be invalid. Throws std::runtime_error.
    static Polygons readWkt(const std::string& text);

    Shape plus(const Shape& other) const;
    Shape minus(const Shape& other) const;
    Shape within(const Shape& other) const;
    /// Moves every edge outward, or inward for a negative distance, keeping corners sharp.
    Shape offset(double distance_m) const;

    /// Without the parts that are narrower than this.
    Shape widerThan(double width_m) const;
    /// Without the corners that lie within this distance of a straight edge.
    Shape simplified(double within_m) const;

    double area() const;
    Polygons polygons() const;
    /// Anticlockwise.
    std::vector<Triangle> triangles() const;

    /// A place where the ring, of three points or more, crosses or touches itself.
    static std::optional<Vec2> findSelfCrossing(const Ring& ring);

private:
    explicit Shape(GEOSGeom_t* geometry);
    std::shared_ptr<GEOSGeom_t> geometry_;
};

}  // namespace earshot
