#pragma once

#include <memory>
#include <span>

#include "core/geometry/segment_index.h"
#include "core/project/editing/items.h"

namespace earshot {

/// The grid spacing and capture distance for snapping.
struct SnapRules {
    /// The grid spacing, or 0 for no grid.
    double grid_m = 0.1;
    /// How near a corner or line must be for a point to snap to it. Zero turns that snapping off.
    double reach_m = 0.15;
};

/// A snapped point, and what it snapped to.
struct Snap {
    /// What the point snapped to, from the weakest constraint to the strongest.
    enum class Kind { Free, Grid, InLine, RightAngle, Wall, Corner };
    Vec2 at{};
    Kind kind = Kind::Free;
    /// Guide lines to draw, from each point that the result is aligned with.
    std::vector<Segment> guides{};
};

/// Snaps points to the corners and walls of a storey and of the one below, to right angles, and to the grid.
class Snapper {
public:
    Snapper() = default;
    /// The items in `moving` are not snapped to.
    Snapper(const Scene& scene, Index storey, const Items& moving = {});

    /// Adds the lines of an underlay, which are snapped to as walls are.
    void addDrawing(std::shared_ptr<const SegmentIndex> lines) { drawings_.push_back(std::move(lines)); }

    /// Leaves out the corners and walls that are within a distance of a point or a line.
    void ignoreNear(const Segment& line, double within_m);

    /// Snaps a point. `drawn` holds the points of the shape that is being drawn, from which right angles are taken.
    Snap operator()(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn = {}) const;

private:
    Snap snapWithoutDrawings(Vec2 at, const SnapRules& rules, std::span<const Vec2> drawn) const;

    std::vector<std::shared_ptr<const SegmentIndex>> drawings_;
    Ring corners_;
    std::vector<Segment> walls_;
};

}  // namespace earshot
