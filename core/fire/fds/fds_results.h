#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/geometry/vector.h"
#include "core/project/objects/hazards.h"

namespace earshot {

/// What tenability is judged by.
enum class FdsQuantity : std::uint8_t { ExtinctionPerM, CoPpm, TemperatureC };
inline constexpr std::array kFdsQuantities{FdsQuantity::ExtinctionPerM, FdsQuantity::CoPpm, FdsQuantity::TemperatureC};

/// What fills the place of one value of a slice. FDS writes a value inside an obstruction too, but it says nothing of
/// the air. A removable obstruction is one that may come or go during the fire.
enum class FdsCell : std::uint8_t { Solid, Removable, Gas };

/// Which value to take where the results only bound it. Detection takes the lower bound and tenability the upper, so
/// that neither flatters the design.
enum class FdsBound : std::uint8_t { Lower, Upper };

/// One quantity over a level plane of one mesh, in the coordinates and time of FDS.
struct FdsPlane {
    FdsQuantity quantity = FdsQuantity::ExtinctionPerM;
    double z_m = 0;
    /// Where each column of values, and each row, starts and ends. They rise, and need not be even.
    std::vector<double> x_edges_m{};
    std::vector<double> y_edges_m{};
    std::vector<double> times_s{};
    /// Frame by frame, and row by row.
    std::vector<float> values{};
    /// Row by row.
    std::vector<FdsCell> cells{};
    /// Any value up to this is held as zero. It is above zero for smoke that was written as a visibility, which FDS
    /// caps.
    double least_resolved = 0;

    Box bounds() const { return {{x_edges_m.front(), y_edges_m.front()}, {x_edges_m.back(), y_edges_m.back()}}; }
    /// The column and the row that are nearest to a point.
    std::array<Index, 2> columnAndRowAt(Vec2 at) const;
    /// The position in `cells` of a point, or kNone outside the plane.
    Index cellAt(Vec2 at) const;
    /// The value of a cell. It changes linearly between frames, and the last frame holds.
    double valueIn(Index cell, double time_s, FdsBound bound) const;
    /// The same for any values, of which there is one for each frame.
    double interpolate(const std::vector<float>& by_frame, double time_s, FdsBound bound) const;
};

/// A plane that serves one level.
struct FdsLayer {
    std::shared_ptr<const FdsPlane> plane{};
    /// It lies at the height that the level is judged at. Any other can show bad air, but not that the air is good.
    bool is_at_height = false;
};

/// The heights that a room takes its planes from, and the one that it is judged at.
struct FdsLevel {
    Range z_m{};
    double wanted_z_m = 0;
    bool operator==(const FdsLevel& other) const {
        return z_m.least == other.z_m.least && z_m.most == other.z_m.most && wanted_z_m == other.wanted_z_m;
    }
};

/// What was read of one FDS case.
struct FdsResults {
    /// By level.
    std::vector<std::vector<FdsLayer>> layers{};
    /// The last time that any plane reaches.
    double end_s = 0;
    /// Of the Smokeview file, the input file, and what was read of the slices.
    std::uint64_t hash = 0;
    std::vector<std::string> warnings{};
};

/// Throws InputError.
using FdsLoader = std::function<std::shared_ptr<const FdsResults>(const ResultsFile&, const std::vector<FdsLevel>&)>;

}  // namespace earshot
