#include "core/acoustics/hearing/waking.h"

#include <numbers>
#include <numeric>

#include "core/acoustics/signals/spectrum.h"
#include "core/project/objects/distribution.h"

namespace earshot {
namespace {

/// The level that wakes half of young adults, for a low tone and for a high one.
constexpr Range kToneRangeHz{630, 3150};
constexpr Range kWakingLevelDba{38, 54};
/// The fraction of a hearing loss that is added to the waking level. It is less than 1 because loud sounds seem nearly
/// as loud to damaged ears.
constexpr double kShareOfLoss = 0.37;
constexpr double kSpreadDb = 16;
/// Children sleep more deeply; the difference fades between these ages.
constexpr double kChildDb = 30;
constexpr Range kAdolescenceYears{12, 18};

double fractionAlong(Range range, double value) {
    return std::clamp((value - range.least) / (range.most - range.least), 0.0, 1.0);
}

Listener withoutAids(Listener listener) {
    listener.wears_aids = false;
    return listener;
}

}  // namespace

Sleeper::Sleeper(Listener listener) : audiogram_(withoutAids(listener)) {
    const HearingLevels loss_db = hearingLossDb(listener);
    const double child_db = kChildDb * (1 - fractionAlong(kAdolescenceYears, listener.age_years));
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        const double centre_hz = thirdOctaveCentreHz(band);
        const double pitch_fraction =
            fractionAlong({std::log(kToneRangeHz.least), std::log(kToneRangeHz.most)}, std::log(centre_hz));
        const double waking_dba = std::lerp(kWakingLevelDba.least, kWakingLevelDba.most, pitch_fraction) +
                                  kShareOfLoss * levelAt(loss_db, centre_hz) + child_db;
        weights_[band] = static_cast<float>(toEnergy(aWeightingDb(centre_hz) - waking_dba));
    }
}

double Sleeper::chanceOfWaking(const ThirdOctaves& sound, const Noise& noise) const {
    if (audiogram_.marginDb(sound, noise) <= 0) {
        return 0;
    }
    const double excess_db = toDecibels(std::inner_product(weights_.begin(), weights_.end(), sound.begin(), 0.0));
    return std::erfc(-excess_db / (kSpreadDb * std::numbers::sqrt2)) / 2;
}

double wakingThreshold(double depth_of_sleep) {
    return toEnergy(valueAt({Distribution::Kind::Normal, 0, kSpreadDb}, depth_of_sleep));
}

}  // namespace earshot
