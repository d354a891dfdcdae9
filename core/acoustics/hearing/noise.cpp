#include "core/acoustics/hearing/noise.h"

#include "core/acoustics/signals/spectrum.h"

namespace earshot {

Noise noiseOf(double level_dba, double slope_db) {
    // ISO 7731: a band is masked by its own noise, or by what masks the band below, less this.
    constexpr double kUpwardMaskingDb = -2.5;
    // The slope starts here, and the noise is level below it.
    constexpr double kKneeHz = 63;
    Spectrum shape;
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        shape.push_back({thirdOctaveCentreHz(band),
                         toEnergy(slope_db * std::max(0.0, std::log2(thirdOctaveCentreHz(band) / kKneeHz)))});
    }
    const double scale = toEnergy(level_dba - aWeightingDb(shape));
    Noise noise{.level_dba = level_dba};
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        noise.bands[band] = static_cast<float>(shape[band].share * scale);
        const double from_below = band > 0 ? noise.masked[band - 1] * toEnergy(kUpwardMaskingDb) : 0;
        noise.masked[band] = std::max(noise.bands[band], static_cast<float>(from_below));
    }
    return noise;
}

}  // namespace earshot
