#pragma once

#include "core/geometry/segment.h"
#include "core/import/job.h"

namespace earshot {

/// Measurements of a plan or model, in its own units, from which its unit of length can be inferred.
struct ScaleEvidence {
    std::vector<Segment> walls{};
    /// The radii of arcs that look like door swings.
    std::vector<double> swings{};
    /// The radii of those that certainly are door swings, by their layer or their drawn leaf.
    std::vector<double> door_swings{};
    /// The typical storey height, which only a 3D model gives.
    std::optional<double> storey_height{};
    /// The unit that the file's header, or the definition of its format, declares.
    std::optional<double> declared_metres_per_unit{};
    /// The customary unit of a format that declares none.
    std::optional<double> usual_metres_per_unit{};
};

/// Returns the metres per unit and records it in the report. It is the user's unit if given; or else the declared one,
/// if that gives a plausible building; or else the one that makes doors, walls and rooms most like real ones.
double chooseUnit(const ScaleEvidence& evidence, ImportJob& job);

/// Returns the share of the lines' length that has another line within a wall's thickness, as walls drawn with two
/// faces do. The lines are in metres.
double doubleLineShare(const std::vector<Segment>& lines);

}  // namespace earshot
