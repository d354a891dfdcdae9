#pragma once

#include "core/assessment/coverage/coverage.h"

namespace earshot {

/// A place at which a meter reading would tell most about a design.
struct CommissioningPoint {
    /// Its name and its position. The level is that predicted for the meter, with the background noise.
    Reading predicted{};
    std::string room{};
    double required_dba = 0;
    /// Why it was chosen.
    std::string reason{};
};

/// Chooses the worst points of the rooms that are nearest to failing, and of at least one room on each storey. They are
/// in the order of the storeys. The world's sound must have been traced.
std::vector<CommissioningPoint> commissioningPointsOf(const World& world, const Coverage& coverage);

}  // namespace earshot
