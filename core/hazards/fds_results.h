#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/geometry/vector.h"
#include "core/scene/hazards.h"

namespace earshot {

enum class FdsQuantity : std::uint8_t { ExtinctionPerM, CoPpm, TemperatureC };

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

    /// Between frames it changes evenly, and after the last it holds. Nothing outside the plane.
    std::optional<double> valueAt(Vec2 at, double time_s) const;
};

/// The heights that one storey takes its planes from, and the one that it would like best.
struct FdsLevel {
    Range z_m{};
    double wanted_z_m = 0;
    bool operator==(const FdsLevel& other) const {
        return z_m.least == other.z_m.least && z_m.most == other.z_m.most && wanted_z_m == other.wanted_z_m;
    }
};

struct FdsResults {
    /// By level.
    std::vector<std::vector<FdsPlane>> planes{};
    /// The last time that every plane has reached.
    double end_s = 0;
    /// Of what was read.
    std::uint64_t hash = 0;
    std::vector<std::string> warnings{};
};

/// Throws InputError.
using FdsLoader = std::function<std::shared_ptr<const FdsResults>(const ResultsFile&, const std::vector<FdsLevel>&)>;

}  // namespace earshot
