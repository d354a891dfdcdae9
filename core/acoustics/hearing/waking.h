#pragma once

#include "core/acoustics/hearing/audiogram.h"

namespace earshot {

// A fit to published shares of sleepers who woke. docs/hearing.md sets it against them.

inline constexpr double kShareWokenByShaker = 0.82;
inline constexpr double kShareWokenByStrobe = 0.27;

/// One listener, asleep and with no hearing aids.
class Sleeper {
public:
    explicit Sleeper(Listener listener);

    const Audiogram& audiogram() const { return audiogram_; }
    /// A sound's energies times these, added up, are 1 for a sound that wakes half of such sleepers.
    const Thirds& weights() const { return weights_; }

    /// From 0 to 1. A sound that they would not notice awake never wakes them.
    double chanceOfWaking(const Thirds& sound, const Noise& noise) const;

private:
    Audiogram audiogram_;
    Thirds weights_{};
};

/// What the weighted energies must add up to, to wake someone who sleeps more deeply than this share of people.
double rousingNeeded(double depth_of_sleep);

}  // namespace earshot
