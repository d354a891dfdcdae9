#pragma once

#include <array>

#include "core/acoustics/hearing/listener.h"
#include "core/acoustics/signals/spectrum.h"
#include "core/project/objects/group.h"

// The listener's side of the direct model: Cony et al., "A Perceptive Model for Virtual Agents in Crowds", section 3.1.

namespace earshot {

/// A sound must be this far above 0 dB, after all losses, to be noticed.
inline constexpr double kNoticeThresholdDb = 10;

/// Energy in the nine bands of the paper's table 2, weighted by the ear's sensitivity.
using EarBands = std::array<double, 9>;

/// Equation 2, as a level.
double earSensitivityDb(double frequency_hz);
/// Equation 3, for the band that holds this frequency.
double ageLossDb(double frequency_hz, double age_years);
/// Table 3: the extra loss of a class, within which people are spread evenly.
Range extraLossRangeDb(HearingClass hearing);

/// The bands of a sound at 0 dB.
EarBands earBandsOf(const Spectrum& spectrum);

/// What one listener keeps of each band. Make it once to judge many sounds.
class PaperAudiogram {
public:
    explicit PaperAudiogram(const Listener& listener);

    /// How far a sound is above what they need to notice it. They hear it if this is above zero.
    double marginDb(const EarBands& at_ear) const;

private:
    EarBands kept_{};
};

}  // namespace earshot
