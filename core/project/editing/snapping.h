#pragma once

#include <memory>
#include <span>

#include "core/geometry/segment_index.h"
#include "core/project/editing/items.h"

namespace earshot {

struct SnapRules {
    /// With 0 there is no grid.
    double grid_m = 0.1;
    /// How near a corner or a line must be to draw the point to it. With 0, none does.
    double reach_m = 0.15;
};

struct Snap {
    /// The firmest thing that holds it.
    enum class Kind { Free, Grid, InLine, RightAngle, Wall, Corner };
    Vec2 at{};
    Kind kind = Kind::Free;
    /// From whatever it is in line with.
    std::vector<Segment> guides{};
};

/// Draws points to the corners and walls of a storey and of the one below, to right angles, and to the grid.
class Snapper {
public:
    Snapper() = default;
    /// `moving` are left out.
    Snapper(const Scene& scene, Index storey, const Items& moving = {});

    /// It snaps to the lines of an underlay too, as it does to walls.
    void addDrawing(std::shared_ptr<const SegmentIndex> lines) { drawings_.push_back(std::move(lines)); }

    /// Leaves out the corners and walls that are within a distance of a point or a line.
    void ignoreNear(const Segment& line, double within_m);

    /// `drawn` are the points so far of what is being drawn.
    Snap operator()(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn = {}) const;

private:
    Snap snapWithoutDrawings(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn) const;

    std::vector<std::shared_ptr<const SegmentIndex>> drawings_;
    Ring corners_;
    std::vector<Segment> walls_;
};

}  // namespace earshot
