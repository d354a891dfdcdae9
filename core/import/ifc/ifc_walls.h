#pragma once

#include "core/import/doorways.h"
#include "core/import/ifc/ifc_model.h"

namespace earshot {

/// Where a storey's walls, and whatever else stands in people's way, are cut.
struct IfcWalls {
    /// The faces of walls and columns, which are what rooms are found from.
    std::vector<Segment> fabric{};
    /// The faces of other things that may close a gap: windows, railings, linings and tall proxies.
    std::vector<Segment> infill{};
    /// Both together.
    SegmentIndex lines{};
    /// By line: the element that it is cut from, or the wall that this is a part of.
    std::vector<StepId> owners{};
    /// The heights above the floor that its walls and columns reach.
    std::vector<double> tops_m{};
};

/// By storey.
std::vector<IfcWalls> readIfcWalls(IfcModel& model, const Scene& scene);

/// How far to look to each side of the middle of the gap between two spaces, to meet the faces of any wall there.
double reachAcrossWallM(double gap_m);

/// The stretches of a line along a wall that are wide enough for a person, and where `is_open` holds.
std::vector<Segment> openStretches(const Segment& line, const std::function<bool(Vec2)>& is_open);

/// Joins the rooms of a storey that meet with nothing between them.
void addOpenBoundaries(IfcModel& model, const IfcWalls& walls, Storey& storey, ImportJob& job);

}  // namespace earshot
