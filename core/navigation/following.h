#pragma once

#include "core/navigation/routes.h"

namespace earshot {

/// The step that someone in `cell` is on, if they were on `step` a moment ago. It is the number of steps after the last
/// portal, and kNone if they are off the route.
Index stepIn(const Building& building, const Route& route, Index step, Index cell);

/// Where to walk now.
struct Aim {
    Vec2 at{};
    /// The costs from here to the end of this step, and of the route.
    double to_gate_m = 0;
    double to_end_m = 0;
};

/// The furthest point of a route that can be walked to in a straight line, or nothing if none can. Someone alone
/// takes the shortest way. In a stream that is `stream_m` wide, they keep to their lane round corners and through
/// doors.
std::optional<Aim> aimAlong(const Ways& ways, const Route& route, Index step, const Place& from, double stream_m);

/// The corners of a route's way across the cell of one step, from a place in that cell. Empty if there is none.
std::vector<Vec2> pathInCell(const Ways& ways, const Route& route, Index step, const Place& from);

/// The corners of what is left of a route, each with its cell.
std::vector<Place> pathAlong(const Ways& ways, const Route& route, Index step, const Place& from);

}  // namespace earshot
