#include "core/occupants/decision/emotion.h"

#include "core/occupants/perception/cue.h"

namespace earshot {
namespace {

// These are assumptions; docs/emotion.md lists them.
constexpr double kDangerReachM = 20;
constexpr Range kFirstFear{0.1, 0.4};
constexpr double kContagionPerS = 0.5;
/// The time constants for fear to fade indoors, and for emotions to change outdoors, from the calmest person to the
/// most neurotic.
constexpr Range kFadingS{20, 60};
constexpr Range kOutdoorChangeS{1, 4};
constexpr double kFearSpeedGain = 0.4;
constexpr double kHopeSpeedLoss = 0.3;
/// The strength of the attraction (λ in the earthquake evacuation paper), and the distance within which it stops.
constexpr double kPullMps2 = 12;
constexpr double kCloseM = 0.7;

constexpr double kRightAngleRad = std::numbers::pi / 2;
constexpr double kPeriodS = static_cast<double>(kPerceptionPeriod) / kTicksPerSecond;

double squared(double value) {
    return value * value;
}

/// The share of a gap that closes in one period.
double closedShare(Range times_s, const Personality& personality) {
    return kPeriodS / (kPeriodS + std::lerp(times_s.least, times_s.most, double{personality.neuroticism}));
}

void feelIndoors(Feeling& feeling, const Traits& traits, const EmotionStimulus& stimulus,
                 const ObservedEmotions& observed) {
    const Personality& personality = traits.personality;
    double fear = feeling.fear > 0
                      ? feeling.fear
                      : std::lerp(kFirstFear.least, kFirstFear.most, traits.random.quantile(Purpose::FirstFear));
    const double caught = kContagionPerS * kPeriodS * personality.susceptibility() * observed.contagion;
    fear += (1 - fear) * caught / (1 + caught);
    fear -= (fear - kFirstFear.least) * closedShare(kFadingS, personality) * (1 - observed.mean_fear);
    // Equation 1 sets a floor on fear. Its term for other people's fear is scaled by susceptibility.
    feeling.fear = toFloat(std::max(fear, fearOf(stimulus.danger_m / kDangerReachM, stimulus.magnitude,
                                                 personality.susceptibility() * observed.mean_fear)));
}

// Out of doors fear is no longer caught, so only a new shock can bring it back.
void feelOutdoors(Feeling& feeling, const Personality& personality, double progress, double magnitude,
                  const ObservedEmotions& observed) {
    const double share = closedShare(kOutdoorChangeS, personality);
    const double fear = std::min<double>(feeling.fear, fearOf(progress, 0, 0));
    feeling.fear = toFloat(std::max(std::lerp(double{feeling.fear}, fear, share), fearOf(1, magnitude, 0)));
    const double hope = std::max({squared(std::sin(kRightAngleRad * progress)),
                                  personality.susceptibility() * observed.mean_hope, double{feeling.hope}});
    feeling.hope = toFloat(std::lerp(double{feeling.hope}, hope, share));
}

}  // namespace

double fearOf(double distance_share, double magnitude, double mean_fear) {
    const double by_distance = distance_share < 1 ? squared(std::cos(kRightAngleRad * distance_share)) : 0;
    const double by_magnitude =
        magnitude > 0 ? squared(squared(std::sin(kRightAngleRad * magnitude / kMagnitudeRange.most))) : 0;
    const double by_others = mean_fear > 0 ? squared(std::sin(kRightAngleRad * mean_fear)) : 0;
    return std::max({by_distance, by_magnitude, by_others});
}

void updateEmotion(Feeling& feeling, const Traits& traits, const EmotionStimulus& stimulus,
                   const ObservedEmotions& observed) {
    if (stimulus.progress) {
        feelOutdoors(feeling, traits.personality, *stimulus.progress, stimulus.magnitude, observed);
    } else {
        feelIndoors(feeling, traits, stimulus, observed);
    }
    feeling.expression =
        toFloat(std::min(1.0, std::max(feeling.fear, feeling.hope) * traits.personality.expressiveness()));
}

void applyEmotionToWalking(Feeling& feeling, const ObservedEmotions& observed, Vec2 direction, bool is_on_stair) {
    feeling.speed_factor = is_on_stair ? 1 : toFloat(1 + kFearSpeedGain * feeling.fear - kHopeSpeedLoss * feeling.hope);
    const double apart_m = length(observed.to_most_expressive);
    Vec2 pull;
    if (!is_on_stair && direction != Vec2{} && apart_m > kCloseM) {
        pull = observed.to_most_expressive * (feeling.expression * std::exp(-apart_m) * kPullMps2 / apart_m);
        pull -= direction * std::min(0.0, dot(pull, direction));
    }
    feeling.pull_x_mps2 = toFloat(pull.x);
    feeling.pull_y_mps2 = toFloat(pull.y);
}

std::string_view emotionCaveatOf(const Scene& scene) {
    return scene.settings.emotion
               ? "Uncalibrated: emotion is on, and its model has been fitted to no data. Not for sign-off."
               : "";
}

}  // namespace earshot
