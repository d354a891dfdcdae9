#pragma once

#include "core/acoustics/hearing/audiogram.h"

namespace earshot {

// The waking model is a fit to published fractions of sleepers who woke. docs/hearing.md compares it with them.

inline constexpr double kShareWokenByShaker = 0.82;
inline constexpr double kShareWokenByStrobe = 0.27;

/// Predicts whether a sound wakes one listener, who is asleep and wears no hearing aids.
class Sleeper {
public:
    explicit Sleeper(Listener listener);

    const Audiogram& audiogram() const { return audiogram_; }
    /// Returns a weight for each band. The weighted sum of a sound's energies is 1 if it wakes half of such sleepers.
    const ThirdOctaves& weights() const { return weights_; }

    /// Returns the probability that a sound wakes the sleeper. It is zero for a sound that they would not notice awake.
    double chanceOfWaking(const ThirdOctaves& sound, const Noise& noise) const;

private:
    Audiogram audiogram_;
    ThirdOctaves weights_{};
};

/// Returns the energy, weighted by Sleeper::weights(), that wakes a sleeper. `depth_of_sleep` is the fraction of people
/// who sleep more lightly.
double wakingThreshold(double depth_of_sleep);

}  // namespace earshot
