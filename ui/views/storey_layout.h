#pragma once

#include "core/building/building.h"
#include "core/project/objects/viewpoint.h"
#include "ui/views/section_plane.h"
#include "ui/widgets/view_filter.h"

namespace earshot {

/// Says which storeys the 3D view draws, at what heights, and which kinds of thing on them.
class StoreyLayout {
public:
    StoreyLayout() = default;
    /// With `has_ghosts`, only the current storey is shown, and the others are ghosted at the heights that the mode
    /// gives.
    StoreyLayout(const Building& building, StoreyMode mode, Index current, bool has_ghosts = false,
                 ViewFilter filter = {});

    /// Adds a box outside the building, such as a safe zone, to corners() if its storey is shown.
    void include(const Building& building, Index storey, const Box& box);

    /// Says where the section plane is, if there is one.
    void setSection(const std::optional<SectionPlane>& plane) { section_ = plane; }
    const std::optional<SectionPlane>& section() const { return section_; }
    /// Returns whether the section plane removes what is at a point in plan.
    bool isCutAway(Vec2 point) const { return section_ && section_->distanceM(point) > 0; }

    /// Returns whether a storey is drawn. It is false for an index out of range.
    bool shows(Index storey) const { return storey < placements_.size() && placements_[storey].is_shown; }
    /// Returns whether the things of a kind are drawn on a storey.
    bool shows(Index storey, ItemKind kind) const { return shows(storey) && filter_.shows(kind); }
    const ViewFilter& filter() const { return filter_; }
    /// Returns whether a storey is drawn as a faint outline with nothing in it. Such a storey does not count as shown.
    bool isGhosted(Index storey) const { return has_ghosts_ && storey < placements_.size() && !shows(storey); }
    /// Returns whether the stairs that rise from a storey are drawn, as they also are if the storey they reach is
    /// shown.
    bool showsStairsFrom(Index storey) const { return storey < placements_.size() && placements_[storey].shows_stairs; }
    /// Returns whether a cell, which may be a flight of stairs, is drawn.
    bool shows(const Cell& cell) const { return cell.flight ? showsStairsFrom(cell.storey) : shows(cell.storey); }
    /// Returns how far above its true height a storey is drawn.
    double verticalOffsetM(Index storey) const { return placements_[storey].offset_m; }
    /// Returns where a point on a storey is drawn.
    Vec3 drawnAt(Index storey, Vec3 point) const { return raised(plan(point), point.z + verticalOffsetM(storey)); }

    /// Returns the storeys that are shown, from the top down.
    const std::vector<Index>& shownFromTop() const { return shown_from_top_; }
    /// Returns the corners of everything that is shown or ghosted, for framing the camera.
    const std::vector<Vec3>& corners() const { return corners_; }

private:
    struct StoreyPlacement {
        bool is_shown = false;
        bool shows_stairs = false;
        double offset_m = 0;
    };
    std::vector<StoreyPlacement> placements_;
    bool has_ghosts_ = false;
    ViewFilter filter_;
    std::optional<SectionPlane> section_;
    std::vector<Index> shown_from_top_;
    std::vector<Vec3> corners_;
};

/// Returns the indices of all storeys, from the top down.
std::vector<Index> storeysFromTop(const Building& building);

}  // namespace earshot
