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

/// The doors that some swings show.
struct SwungDoors {
    /// Each along its wall, with the two leaves of a double door as one.
    std::vector<Segment> doorways{};
    /// The swings that are doors', each with its shut end first.
    std::vector<Swing> swings{};
};

/// `drawn` is every line that a leaf may be among. All are in metres.
SwungDoors doorsOfSwings(const std::vector<Swing>& swings, const std::vector<Segment>& drawn,
                         const std::vector<Segment>& walls);

/// Takes out the lines that draw the arcs and the open leaves of some doors, whose shut ends come first.
void eraseSwings(const std::vector<Swing>& swings, std::vector<Segment>& lines);

/// Whether a line is drawn from a swing's hinge to one of its ends, as a door's leaf is. It works in any unit.
bool hasDrawnLeaf(const Swing& swing, const SegmentIndex& drawn);

}  // namespace earshot
