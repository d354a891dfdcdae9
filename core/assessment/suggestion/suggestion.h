#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/coverage/signal_check.h"

namespace earshot {

inline constexpr Range kSpareRangeDb{0, 20};
inline constexpr double kDefaultSpareDb = 3;

/// Devices to add to a scene, and how it would then stand.
struct Suggestion {
    /// With ids that the scene does not use.
    std::vector<Alarm> added{};
    /// With them, by the full model.
    Coverage coverage{};
    /// Set if the building's signal, which the devices keep to, ought to be changed.
    std::optional<SignalAdvice> advice{};
};

/// As few of the rules' devices as it can find that make the rooms pass. Where it can, it leaves `spare_db` to spare,
/// fits identical rooms alike, and makes no room needlessly loud. It adds nothing for a room that it cannot make pass.
/// `progress` is given shares from 0 to 1, from any thread. Nothing if cancelled. Throws InputError under the direct
/// model, or if the rules name a device that is missing or unusable.
std::optional<Suggestion> suggestAlarms(const World& world, const RuleSet& rules, double spare_db = kDefaultSpareDb,
                                        const Effort& effort = {}, const std::function<void(double)>& progress = {});

}  // namespace earshot
