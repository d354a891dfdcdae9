#pragma once

#include <array>

#include "core/acoustics/hearing/listener.h"
#include "core/acoustics/signals/spectrum.h"
#include "core/project/objects/group.h"

// Hearing in the direct model. The equations and tables are those of Cony et al., "A Perceptive Model for Virtual
// Agents in Crowds", section 3.1.

namespace earshot {

/// A sound must be this far above 0 dB, after all losses, to be noticed.
inline constexpr double kNoticeThresholdDb = 10;

/// The energy in each of the nine bands of Cony et al.'s table 2, weighted by the ear's sensitivity.
using EarBands = std::array<double, 9>;

/// Returns the ear's sensitivity at a frequency, by Cony et al.'s equation 2, which is the C-weighting curve.
double earSensitivityDb(double frequency_hz);
/// Returns the age-related loss in the band that holds this frequency, by Cony et al.'s equation 3.
double ageLossDb(double frequency_hz, double age_years);
/// Returns the range of extra loss for a hearing class, from Cony et al.'s table 3. Occupants are spread evenly over
/// it.
Range extraLossRangeDb(HearingClass hearing);

/// Returns the weighted band energies of a sound with this spectrum and a level of 0 dB.
EarBands earBandsOf(const Spectrum& spectrum);

/// One listener's hearing loss in each band of the direct model. Construct it once to judge many sounds.
class DirectModelAudiogram {
public:
    explicit DirectModelAudiogram(const Listener& listener);

    /// Returns how far a sound, after the listener's loss, is above kNoticeThresholdDb. It is heard if this is above
    /// zero.
    double marginDb(const EarBands& at_ear) const;

private:
    EarBands energy_gains_{};
};

}  // namespace earshot
