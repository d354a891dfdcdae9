#pragma once

#include "core/acoustics/hearing/age_loss.h"
#include "core/acoustics/hearing/noise.h"

namespace earshot {

/// How far above the greater of their own threshold and the masked one a sound must be for someone to notice it.
inline constexpr double kNoticeAllowanceDb = 13;

/// Someone's whole hearing loss without aids. Nothing is counted twice: a measured loss sets its mean, and age its
/// shape.
HearingLevels hearingLossDb(const Listener& listener);

/// What one listener needs in each band. Make it once to judge many sounds.
class Audiogram {
public:
    explicit Audiogram(const Listener& listener);

    /// The faintest sound that they hear in a quiet room, with their aids if they wear them.
    const Thirds& threshold() const { return threshold_; }
    /// What is left of each band's energy after their loss and their aids.
    const Thirds& kept() const { return kept_; }

    /// What they need in each band to notice a sound awake.
    Thirds needed(const Noise& noise) const;
    /// How far the best band is above what they need to notice it awake. They hear it if this is above zero.
    double marginDb(const Thirds& sound, const Noise& noise) const;

private:
    Thirds threshold_{};
    Thirds kept_{};
};

}  // namespace earshot
