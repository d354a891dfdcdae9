#pragma once

#include "core/geometry/polygon.h"
#include "core/geometry/segment_index.h"

namespace earshot {

/// The arc that a door's leaf sweeps.
struct Swing {
    Vec2 hinge{};
    std::array<Vec2, 2> ends{};

    double radius() const { return distance(hinge, ends[0]); }
};

/// Nothing unless the points lie on a circle, and span about what a door opens by.
std::optional<Swing> swingOf(const Ring& curve);

/// The doorways that some swings show, with the two leaves of a double door as one. It takes their arcs and open leaves
/// out of `walls`. `drawn` is every line that a leaf may be among. All are in metres.
std::vector<Segment> doorsOfSwings(const std::vector<Swing>& swings, const std::vector<Segment>& drawn,
                                   std::vector<Segment>& walls);

}  // namespace earshot
