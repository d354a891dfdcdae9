#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// The first of these that is enough to explain why the alarms do not set someone going.
enum class Hindrance { TooQuiet, Age, HearingLoss, Sleep };

struct Unalerted {
    Index person = kNone;
    /// At their ears, with their own hearing.
    PointSound sound{};
    Hindrance hindrance = Hindrance::TooQuiet;
};

/// Those whom the alarms alone do not set going where they start. The world must have its sound.
std::vector<Unalerted> unalertedIn(const World& world, std::span<const Alerted> alerted);

/// "Age", or "Sleep (40% would wake)"
std::string hindranceText(const Unalerted& unalerted);

}  // namespace earshot
