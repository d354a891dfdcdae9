#pragma once

#include <functional>

#include "core/building/draft.h"

namespace earshot {

/// A cross-section of a wall at one point of a line. The offsets of its faces are positive toward the line's left.
struct WallCut {
    /// kNone where no room is within reach on that side.
    Index right_room = kNone;
    Index left_room = kNone;
    double right_face_m = 0;
    double left_face_m = 0;
};

/// The longest stretch of a line that has the same rooms on its two sides.
struct WallStretch {
    Segment line{};
    Index right_room = kNone;
    Index left_room = kNone;
    /// The least and greatest offset of each face along the stretch.
    Range right_face_m{kInfinity, -kInfinity};
    Range left_face_m{kInfinity, -kInfinity};
};

/// Finds the floors that face each other across a line on one storey. Private to this folder.
class WallProbe {
public:
    /// Returns a cut to accept it, or nothing to reject it. It may set a room that does not matter to kNone.
    using Filter = std::function<std::optional<WallCut>(WallCut)>;

    WallProbe(const BuildingDraft& draft, Index storey);

    /// Returns the longest stretch of a line over which `wanted` accepts cuts between the same rooms, if there is one.
    std::optional<WallStretch> stretchOf(const Segment& line, const Filter& wanted) const;

private:
    std::vector<WallCut> cutsAt(Vec2 point, Vec2 left) const;

    SegmentIndex edges_;
    std::vector<Index> edge_rooms_;
    double reach_m_;
};

}  // namespace earshot
