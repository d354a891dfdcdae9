#include "core/acoustics/hearing/direct_model_hearing.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace earshot {
namespace {

/// Tables 1 and 2 of Cony et al., paired row by row. A band includes its lower edge.
struct AgeBand {
    double from_hz, alpha, beta, gamma;
};
constexpr std::array<AgeBand, 9> kAgeBands{{{0, 3.31, -0.262, 0.0052},
                                            {125, 7.21, -0.483, 0.0078},
                                            {250, 8.85, -0.594, 0.0096},
                                            {500, 12.36, -0.794, 0.0120},
                                            {1000, 14.06, -0.925, 0.0145},
                                            {2000, 12.16, -0.879, 0.0157},
                                            {4000, 9.1, -0.747, 0.0153},
                                            {6000, 9.11, -0.794, 0.0172},
                                            {8000, 9.62, -0.87, 0.0194}}};

Index bandOf(double frequency_hz) {
    return static_cast<Index>(std::ranges::upper_bound(kAgeBands, frequency_hz, {}, &AgeBand::from_hz) -
                              kAgeBands.begin()) -
           1;
}

}  // namespace

double earSensitivityDb(double frequency_hz) {
    const double omega_squared = std::pow(2 * std::numbers::pi * frequency_hz, 2);
    return 20 * std::log10(5.91797e9 * omega_squared /
                           ((omega_squared + 129.42 * 129.42) * (omega_squared + 76655.0 * 76655.0)));
}

double ageLossDb(double frequency_hz, double age_years) {
    // The fitted parabolas rise again below 25 and dip under zero near it; neither is a property of ears.
    const double age = std::max(age_years, 25.0);
    const AgeBand& band = kAgeBands[bandOf(frequency_hz)];
    return std::max(0.0, band.alpha + band.beta * age + band.gamma * age * age);
}

Range extraLossRangeDb(HearingClass hearing) {
    constexpr std::array<Range, 4> kRanges{{{0, 0}, {26, 40}, {41, 60}, {61, 90}}};
    return kRanges[static_cast<Index>(hearing)];
}

EarBands earBandsOf(const Spectrum& spectrum) {
    EarBands bands{};
    for (const SpectralLine& line : spectrum) {
        bands[bandOf(line.frequency_hz)] += line.share * toEnergy(earSensitivityDb(line.frequency_hz));
    }
    return bands;
}

DirectModelAudiogram::DirectModelAudiogram(const Listener& listener) {
    std::ranges::transform(kAgeBands, energy_gains_.begin(), [&listener](const AgeBand& band) {
        return toEnergy(-ageLossDb(band.from_hz, listener.age_years) - listener.extra_loss_db);
    });
}

double DirectModelAudiogram::marginDb(const EarBands& at_ear) const {
    return toDecibels(std::inner_product(energy_gains_.begin(), energy_gains_.end(), at_ear.begin(), 0.0)) -
           kNoticeThresholdDb;
}

}  // namespace earshot
