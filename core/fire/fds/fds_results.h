#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/geometry/vector.h"
#include "core/project/objects/hazards.h"

namespace earshot {

/// The quantities of FDS results on which tenability is assessed.
enum class FdsQuantity : std::uint8_t { ExtinctionPerM, CoPpm, TemperatureC };
inline constexpr std::array kFdsQuantities{FdsQuantity::ExtinctionPerM, FdsQuantity::CoPpm, FdsQuantity::TemperatureC};

/// What occupies one cell of a slice. FDS writes a value inside an obstruction too, but that value does not describe
/// the air. A removable obstruction may be created or removed during the fire.
enum class FdsCell : std::uint8_t { Solid, Removable, Gas };

/// Which value to take where the results only bound it. Detection takes the lower bound and tenability the upper, so
/// that neither flatters the design.
enum class FdsBound : std::uint8_t { Lower, Upper };

/// One quantity over a horizontal plane of one mesh, in the coordinates and time of FDS.
struct FdsPlane {
    FdsQuantity quantity = FdsQuantity::ExtinctionPerM;
    double z_m = 0;
    /// The boundaries of the columns and of the rows. They increase, and need not be evenly spaced.
    std::vector<double> x_edges_m{};
    std::vector<double> y_edges_m{};
    std::vector<double> times_s{};
    /// The values, ordered by frame, then row, then column.
    std::vector<float> values{};
    /// What occupies each cell, ordered by row and then column.
    std::vector<FdsCell> cells{};
    /// Any value up to this is stored as zero. It is above zero for smoke that was written as a visibility, which FDS
    /// caps.
    double least_resolved = 0;

    /// The extent of the plane in plan.
    Box bounds() const { return {{x_edges_m.front(), y_edges_m.front()}, {x_edges_m.back(), y_edges_m.back()}}; }
    /// The column and the row that are nearest to a point.
    std::array<Index, 2> columnAndRowAt(Vec2 at) const;
    /// The index in `cells` of the cell that holds a point, or kNone outside the plane.
    Index cellAt(Vec2 at) const;
    /// The value of a cell at a time. It is interpolated linearly between frames, and the last frame holds.
    double valueIn(Index cell, double time_s, FdsBound bound) const;
    /// Interpolates a series with one value per frame, as valueIn() does.
    double interpolate(const std::vector<float>& by_frame, double time_s, FdsBound bound) const;
};

/// A plane that is used for one level.
struct FdsLayer {
    std::shared_ptr<const FdsPlane> plane{};
    /// Whether the plane is at the level's tenability height. Any other plane can show that a room is untenable, but
    /// not that it is tenable.
    bool is_at_height = false;
};

/// The range of heights from which a room takes its planes, and the height at which its tenability is evaluated.
struct FdsLevel {
    Range z_m{};
    double tenability_z_m = 0;
    bool operator==(const FdsLevel& other) const {
        return z_m.least == other.z_m.least && z_m.most == other.z_m.most && tenability_z_m == other.tenability_z_m;
    }
};

/// The data read from one FDS case.
struct FdsResults {
    /// The planes of each level.
    std::vector<std::vector<FdsLayer>> layers{};
    /// The last time that any plane reaches.
    double end_s = 0;
    /// A hash of the Smokeview file, the input file and the slice data that was read.
    std::uint64_t hash = 0;
    std::vector<std::string> warnings{};
};

/// A function that reads an FDS case at the given levels. It throws InputError.
using FdsLoader = std::function<std::shared_ptr<const FdsResults>(const ResultsFile&, const std::vector<FdsLevel>&)>;

}  // namespace earshot
