#pragma once

#include "core/project/schema/field.h"

namespace earshot {

/// Selects the coefficients of age-related hearing loss in ISO 7029.
enum class Sex { Male, Female };

template <>
struct Names<Sex> {
    static constexpr std::array<std::string_view, 2> kNames{"male", "female"};
};

inline constexpr Range kExtraLossRangeDb{0, 140};
/// The percentiles for which ISO 7029 gives the spread of hearing thresholds.
inline constexpr Range kPercentileRange{5, 95};

/// The properties that determine one person's hearing. The direct model uses only the age and the extra loss.
struct Listener {
    double age_years = 25;
    /// A loss that is added equally at all frequencies, on top of any other.
    double extra_loss_db = 0;
    Sex sex = Sex::Male;
    /// The listener's rank among healthy ears of the same age and sex; higher is worse.
    double percentile = 50;
    /// The total loss, age included, as a hearing test would find it: the mean at 0.5, 1, 2 and 4 kHz. Zero means no
    /// loss beyond that of age.
    double measured_loss_db = 0;
    bool wears_aids = false;
    bool operator==(const Listener&) const = default;
};

}  // namespace earshot
