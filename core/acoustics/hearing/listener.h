#pragma once

#include "core/project/schema/field.h"

namespace earshot {

enum class Sex { Male, Female };

template <>
struct Names<Sex> {
    static constexpr std::array<std::string_view, 2> kNames{"male", "female"};
};

inline constexpr Range kExtraLossRangeDb{0, 140};
/// ISO 7029 gives its spread between these.
inline constexpr Range kPercentileRange{5, 95};

/// One pair of ears. The direct model knows only the age and the extra loss.
struct Listener {
    double age_years = 25;
    /// A flat loss on top of all the rest.
    double extra_loss_db = 0;
    Sex sex = Sex::Male;
    /// Among healthy ears of that age and sex; higher is worse.
    double percentile = 50;
    /// The whole loss, age included, as a test would find it: the mean of 0.5, 1, 2 and 4 kHz. Zero if there is none
    /// but that of age.
    double measured_loss_db = 0;
    bool wears_aids = false;
    bool operator==(const Listener&) const = default;
};

}  // namespace earshot
