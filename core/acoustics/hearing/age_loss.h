#pragma once

#include "core/acoustics/hearing/listener.h"

namespace earshot {

/// The frequencies of an audiogram.
inline constexpr std::array<double, 9> kTestFrequenciesHz{125, 250, 500, 1000, 2000, 3000, 4000, 6000, 8000};

/// A hearing loss in dB at each of kTestFrequenciesHz.
using HearingLevels = std::array<double, kTestFrequenciesHz.size()>;

/// Returns how much worse than a median 18-year-old a healthy ear hears, by ISO 7029:2017. A higher percentile is
/// worse.
HearingLevels ageShiftDb(double age_years, Sex sex, double percentile);

/// Interpolates hearing levels linearly in log frequency. Beyond the test frequencies, the end values apply.
double levelAt(const HearingLevels& levels_db, double frequency_hz);

}  // namespace earshot
