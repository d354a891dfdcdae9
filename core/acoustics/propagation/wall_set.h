#pragma once

#include <span>
#include <vector>

#include "core/acoustics/propagation/octaves.h"
#include "core/geometry/segment.h"

namespace earshot {

/// The edges of one room, laid out so that a ray is tested against four at once. An edge stops only rays that come
/// from its left.
class WallSet {
public:
    WallSet() = default;
    explicit WallSet(std::span<const Segment> edges);

    struct Hit {
        /// kNone if no edge is within reach.
        Index edge = kNone;
        /// In lengths of the ray's direction.
        double distance = 0;
    };
    Hit firstHit(Vec2 from, Vec2 direction, double reach) const;

private:
    struct Four {
        Floats normal_x{};
        Floats normal_y{};
        /// Where each edge lies along its normal, and where it starts and ends along itself.
        Floats offset_m{};
        Floats start_m{};
        Floats end_m{};
    };
    static constexpr Index kFoursPerRun = 4;

    /// Floats are exact enough only near the room.
    Vec2 origin_;
    std::vector<Four> fours_;
    /// Edges that follow each other lie together, so a ray can skip a whole run of them.
    std::vector<Box> runs_;
};

}  // namespace earshot
