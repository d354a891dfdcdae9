#include "core/acoustics/hearing/audiogram.h"

namespace earshot {
namespace {

/// The threshold of hearing in each third-octave band, from ISO 389-7 for a diffuse field. The last figure is an
/// assumption.
constexpr std::array<double, kThirdOctaveCount> kYoungThresholdDb{
    78.1, 68.7, 59.5, 51.1, 44.0, 37.5, 31.5, 26.5, 22.1, 17.9, 14.4, 11.4, 8.4,  5.8,  3.8, 2.1,
    1.0,  0.8,  1.9,  0.5,  -1.5, -3.1, -4.0, -3.8, -1.8, 2.5,  6.8,  9.8,  14.4, 43.7, 80};

/// A hearing aid restores half of the loss in dB, within this range.
constexpr Range kAidRangeHz{240, 6400};

}  // namespace

HearingLevels hearingLossDb(const Listener& listener) {
    HearingLevels loss_db = ageShiftDb(listener.age_years, listener.sex, listener.percentile);
    const double mean_db =
        (levelAt(loss_db, 500) + levelAt(loss_db, 1000) + levelAt(loss_db, 2000) + levelAt(loss_db, 4000)) / 4;
    const double beyond_age_db = listener.measured_loss_db > 0 ? std::max(0.0, listener.measured_loss_db - mean_db) : 0;
    for (double& level_db : loss_db) {
        level_db += beyond_age_db + listener.extra_loss_db;
    }
    return loss_db;
}

Audiogram::Audiogram(const Listener& listener) {
    // No ear hears anything beyond this, and a float could not hold what the formula gives at 120 years.
    constexpr double kDeafDb = 200;
    const HearingLevels levels_db = hearingLossDb(listener);
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        double loss_db = levelAt(levels_db, thirdOctaveCentreHz(band));
        if (listener.wears_aids && loss_db > 0 && kAidRangeHz.holds(thirdOctaveCentreHz(band))) {
            loss_db /= 2;
        }
        loss_db = std::min(loss_db, kDeafDb);
        threshold_[band] = static_cast<float>(toEnergy(kYoungThresholdDb[band] + loss_db));
        energy_gains_[band] = static_cast<float>(toEnergy(-loss_db));
    }
}

ThirdOctaves Audiogram::needed(const Noise& noise) const {
    ThirdOctaves bands{};
    std::ranges::transform(threshold_, noise.masked, bands.begin(), [](float own, float masked) {
        return toFloat(std::max(own, masked) * toEnergy(kNoticeAllowanceDb));
    });
    return bands;
}

double Audiogram::marginDb(const ThirdOctaves& sound, const Noise& noise) const {
    float best = 0;
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        best = std::max(best, sound[band] / std::max(threshold_[band], noise.masked[band]));
    }
    return toDecibels(best) - kNoticeAllowanceDb;
}

}  // namespace earshot
