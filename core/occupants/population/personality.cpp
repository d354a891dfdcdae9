#include "core/occupants/population/personality.h"

namespace earshot {
namespace {

bool isPositive(float trait) {
    return trait >= 0.5F;
}

// Table 2 of the earthquake evacuation paper makes a patient a follower where anyone else with the same traits would
// lead.
Disposition dispositionOf(const Temper& temper) {
    const auto others = std::ranges::count_if(
        std::array{temper.conscientiousness, temper.extraversion, temper.agreeableness}, isPositive);
    if (isPositive(temper.openness) == isPositive(temper.neuroticism)) {
        return Disposition::Plain;
    }
    if (isPositive(temper.openness)) {
        return others == 3 && temper.identity != Identity::Patient ? Disposition::Leader : Disposition::PrudentFollower;
    }
    return others == 0 ? Disposition::Reckless : Disposition::BlindFollower;
}

}  // namespace

TemperType Temper::type() const {
    const float sociable = std::max({openness, extraversion, agreeableness});
    if (neuroticism > std::max(sociable, conscientiousness)) {
        return TemperType::Neurotic;
    }
    return sociable > conscientiousness ? TemperType::Sociable : TemperType::Conscientious;
}

double Temper::expressiveness() const {
    if (type() == TemperType::Conscientious) {
        return 1;
    }
    const float trait = std::max({openness, extraversion, agreeableness, neuroticism});
    return isPositive(trait) ? 1.25 : 1 + std::pow(trait, type() == TemperType::Neurotic ? 2 : 3);
}

Temper drawTemper(const PersonalityProfile& profile, const KeyedRandom& random, bool has_emotion) {
    const auto draw = [&random](const Distribution& distribution, Purpose purpose, std::uint64_t which) {
        return toFloat(valueAt(distribution, random.quantile(purpose, which), kFractionRange));
    };
    Temper temper{
        .safety_need = draw(profile.safety_need, Purpose::Need, 0),
        .belonging_need = draw(profile.belonging_need, Purpose::Need, 1),
        .identity = profile.identity,
        .complies = profile.identity != Identity::Nurse || random.quantile(Purpose::Compliance) < profile.compliance};
    if (has_emotion) {
        temper.openness = draw(profile.openness, Purpose::Trait, 0);
        temper.conscientiousness = draw(profile.conscientiousness, Purpose::Trait, 1);
        temper.extraversion = draw(profile.extraversion, Purpose::Trait, 2);
        temper.agreeableness = draw(profile.agreeableness, Purpose::Trait, 3);
        temper.neuroticism = draw(profile.neuroticism, Purpose::Trait, 4);
        temper.disposition = dispositionOf(temper);
    }
    return temper;
}

}  // namespace earshot
