#pragma once

#include "core/acoustics/hearing/listener.h"

namespace earshot {

/// The frequencies of an audiogram.
inline constexpr std::array<double, 9> kTestFrequenciesHz{125, 250, 500, 1000, 2000, 3000, 4000, 6000, 8000};

/// A loss in dB at each of them.
using HearingLevels = std::array<double, kTestFrequenciesHz.size()>;

/// How much worse than a median 18-year-old a healthy ear hears, by ISO 7029:2017.
HearingLevels ageShiftDb(double age_years, Sex sex, double percentile);

/// Between the test frequencies it follows a straight line on a logarithmic scale; beyond them it stays level.
double levelAt(const HearingLevels& levels_db, double frequency_hz);

}  // namespace earshot
