#pragma once

#include <string>
#include <vector>

#include "core/building/building.h"

namespace earshot {

class FdsField;

/// What FDS results leave unknown of one room or stair.
struct FdsCoverage {
    std::string id{};
    bool is_stair = false;
    /// Some slice of smoke reaches into it.
    bool has_smoke = false;
    /// Why they cannot show it to be tenable at any time, in whole sentences. Empty if they can.
    std::string reason{};
    /// The time of the run up to which its results are unbroken, and a sentence that says what is lacking after it.
    double known_until_s = kInfinity;
    std::string later_reason{};
};

/// By area. Smoke, carbon monoxide and temperature must each cover the whole of an area at the height that it is judged
/// at, and the smoke must be resolved as far as the limit of visibility.
std::vector<FdsCoverage> fdsCoverageOf(const Building& building, const FdsField& field, double tenable_visibility_m);

}  // namespace earshot
