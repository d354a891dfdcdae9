#pragma once

#include "core/fire/fds/fds_input.h"

namespace earshot {

/// What a slice holds, and how that becomes a quantity that Earshot uses.
struct FdsMeasure {
    enum class Form : std::uint8_t { Proportional, SootDensity, Visibility };

    FdsQuantity quantity = FdsQuantity::ExtinctionPerM;
    Form form = Form::Proportional;
    double factor = 1;
    /// The species whose smoke it measures, in small letters.
    std::string species = "soot";
};

/// Nothing for a slice that Earshot has no use for.
std::optional<FdsMeasure> fdsMeasureOf(const SmvIndex::Slice& slice);

/// Turns the values of a plane, as they were written, into its quantity. Gives a warning if it had to assume a setting
/// of the case, and otherwise nothing.
std::optional<std::string> convertFdsPlane(FdsPlane& plane, const FdsMeasure& measure, const SmvIndex& index,
                                           const FdsInput& input);

}  // namespace earshot
