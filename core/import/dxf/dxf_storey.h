#pragma once

#include "core/import/dxf/dxf_layers.h"
#include "core/import/wall_plan.h"

namespace earshot {

/// One region of a drawing, in metres from the job's origin.
class DxfStorey {
public:
    DxfStorey(const Drawing& drawing, const DxfRoles& read, const Box& region, ImportJob& job)
        : drawing_(drawing), read_(read), roles_(read.strokes), job_(job), region_(region), shift_(-job.origin_m) {}

    /// From the drawing's units to the scene's.
    Vec2 placed(Vec2 point) const { return point * job_.report.metres_per_unit + shift_; }
    bool holds(Vec2 point) const { return region_.holds(point); }

    /// Those of the strokes that have some roles.
    std::vector<Segment> linesOf(std::initializer_list<LayerRole> wanted) const;

    /// Those of the strokes whose positions are wanted.
    std::vector<Segment> linesWhere(const std::function<bool(Index)>& is_wanted) const;

    /// Lays it over another storey, at whichever corner puts the most walls over walls.
    void alignWith(const std::vector<Segment>& below);

    /// What it shows of its walls, doors, exits and names.
    WallPlan plan(bool is_at_ground) const;

private:
    Ring placed(Ring points) const;

    void addSwings(WallPlan& plan) const;

    /// A door's block with no swing, such as a sliding door's, lies along its wall. One that has no wall at an end is
    /// a leaf that is drawn open.
    void addDoorBlocks(WallPlan& plan) const;

    /// The habits of JuPedSim: an outline of the floor, and outlines of what is solid in it.
    void addOutlines(WallPlan& plan) const;

    /// In an architect's drawing, a layer that is named for exits may hold their signs and arrows. So unless the user
    /// gave it its role, only a plain line or a closed outline of a door's size counts, and only at an outside wall.
    void addExits(WallPlan& plan) const;

    const Drawing& drawing_;
    const DxfRoles& read_;
    const std::vector<LayerRole>& roles_;
    ImportJob& job_;
    Box region_;
    Vec2 shift_;
};

}  // namespace earshot
