#pragma once

#include "core/acoustics/hearing/age_loss.h"
#include "core/acoustics/hearing/noise.h"

namespace earshot {

/// How far a sound must exceed the greater of the hearing threshold and the masked threshold to be noticed.
inline constexpr double kNoticeAllowanceDb = 13;

/// Returns a listener's total hearing loss without hearing aids. Age gives its shape, and a measured loss raises its
/// mean where it exceeds that of age, so nothing is counted twice.
HearingLevels hearingLossDb(const Listener& listener);

/// One listener's hearing thresholds in each third-octave band. Construct it once to judge many sounds.
class Audiogram {
public:
    explicit Audiogram(const Listener& listener);

    /// Returns the least energy in each band that the listener hears in quiet, with hearing aids if they wear them.
    const ThirdOctaves& threshold() const { return threshold_; }
    /// Returns the fraction of each band's energy that remains after the hearing loss and any hearing aids.
    const ThirdOctaves& energyGains() const { return energy_gains_; }

    /// Returns the energy in each band at which the listener, awake, notices a sound over this noise.
    ThirdOctaves needed(const Noise& noise) const;
    /// Returns how far the most audible band is above needed(). The sound is heard if this is above zero.
    double marginDb(const ThirdOctaves& sound, const Noise& noise) const;

private:
    ThirdOctaves threshold_{};
    ThirdOctaves energy_gains_{};
};

}  // namespace earshot
