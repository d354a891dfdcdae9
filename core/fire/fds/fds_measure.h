#pragma once

#include "core/fire/fds/fds_input.h"

namespace earshot {

/// What a slice measures, and how to convert its values to an FdsQuantity.
struct FdsMeasure {
    /// The conversion: by `factor` alone, also by the mass extinction coefficient, or as the reciprocal of a
    /// visibility.
    enum class Form : std::uint8_t { Proportional, SootDensity, Visibility };

    FdsQuantity quantity = FdsQuantity::ExtinctionPerM;
    Form form = Form::Proportional;
    double factor = 1;
    /// The species whose smoke the slice measures, in lower case.
    std::string species = "soot";
};

/// Identifies what a slice measures. Returns nothing for a quantity that Earshot does not use.
std::optional<FdsMeasure> fdsMeasureOf(const SmvIndex::Slice& slice);

/// Converts the raw values of a plane to its FdsQuantity, in place. Returns a warning if a setting of the case had to
/// be assumed.
std::optional<std::string> convertFdsPlane(FdsPlane& plane, const FdsMeasure& measure, const SmvIndex& index,
                                           const FdsInput& input);

}  // namespace earshot
