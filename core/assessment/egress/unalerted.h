#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// Why the alarms do not alert an occupant. The first cause in this list that is enough to explain it is used.
enum class UnalertedCause { TooQuiet, Age, HearingLoss, Sleep };

/// An occupant whom the alarms alone do not alert at their starting position.
struct Unalerted {
    Index person = kNone;
    /// The sound at their ears, assessed with their own hearing.
    PointSound sound{};
    UnalertedCause unalerted_cause = UnalertedCause::TooQuiet;
};

/// Lists the occupants whom the alarms alone do not alert where they start. The world's sound must have been traced.
std::vector<Unalerted> unalertedIn(const World& world, std::span<const AlarmResponse> alerted);

/// Returns the cause in words, such as "Age" or "Sleep (40% would wake)".
std::string unalertedCauseText(const Unalerted& unalerted);

}  // namespace earshot
