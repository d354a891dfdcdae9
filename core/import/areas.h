#pragma once

#include "core/geometry/segment_index.h"
#include "core/project/objects/storey.h"

namespace earshot {

/// Where a line meets one of an index's segments.
struct Strike {
    Index segment = kNone;
    double distance_m = kInfinity;
};
/// The first, or none within `reach_m`.
Strike firstStrike(const SegmentIndex& index, Vec2 from, Vec2 direction, double reach_m);

/// Areas of a plan that do not overlap, for asking which is where.
class Areas {
public:
    explicit Areas(Polygons polygons);
    /// Its rooms, with their holes.
    explicit Areas(const Storey& storey);

    const Polygons& polygons() const { return polygons_; }
    /// Each has its area on its left.
    const SegmentIndex& edges() const { return edges_; }
    Index ownerOf(Index edge) const { return owners_[edge]; }
    Index at(Vec2 point) const;
    /// The first edge across the wall from a point that is a share of the way along one of an area's edges.
    Strike behind(const Segment& edge, double share, double reach_m) const;
    /// Those whose bounds meet a box, in order.
    std::vector<Index> near(const Box& box) const;

    /// The areas on each side of a wall, with how far to the left of the point their faces are.
    struct Across {
        Index left = kNone;
        Index right = kNone;
        double left_m = 0;
        double right_m = 0;
    };
    /// The wall nearest to a point, looking no further than `reach_m` to each side.
    Across across(Vec2 point, Vec2 left, double reach_m) const;

private:
    Polygons polygons_;
    SegmentIndex diagonals_;
    SegmentIndex edges_;
    std::vector<Index> owners_;
};

/// The outline less the holes, whichever way each runs.
Polygon floorOf(const Room& room);
/// Well inside, even of an area that is not convex.
Vec2 pointInside(const Polygon& polygon);
bool isWiderThan(const Polygon& polygon, double width_m);
Box boundsOfLines(const std::vector<Segment>& lines);

}  // namespace earshot
