#pragma once

#include "core/import/drawing/drawing_storey.h"
#include "core/import/drawing/floor_titles.h"

namespace earshot {

/// A part of a drawing that is read as one storey.
struct DrawnFloor {
    DrawingRegion region{};
    /// What its title says, which is nothing if it has none.
    FloorTitle title{};
};

/// A file, or a page of one, within the drawing that is made of them all.
struct DrawingSheet {
    std::filesystem::path file{};
    Index page = 1;
    /// The bounds of what an underlay of it shows.
    Box shown{};
    /// Its own coordinates are multiplied by the scale, and then the offset is added.
    double scale = 1;
    Vec2 offset{};
};

/// Returns the storeys of a drawing, from the lowest up, each with its elevation. They are the user's regions; or else
/// the sheets; or else the separate plans, if titles or like walls show them to be floors; or else `whole`. It also
/// lists the plans in the report.
std::vector<DrawnFloor> findDrawnFloors(const Drawing& drawing, const DrawingRoles& roles,
                                        const std::vector<DrawingSheet>& sheets, const Box& whole, ImportJob& job);

}  // namespace earshot
