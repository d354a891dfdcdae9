#include "core/occupants/population/personality.h"

namespace earshot {
namespace {

bool isPositive(float trait) {
    return trait >= 0.5F;
}

// Table 2 of the earthquake evacuation paper makes a patient a follower where anyone else with the same traits would
// lead.
Disposition dispositionOf(const Personality& personality) {
    const auto others = std::ranges::count_if(
        std::array{personality.conscientiousness, personality.extraversion, personality.agreeableness}, isPositive);
    if (isPositive(personality.openness) == isPositive(personality.neuroticism)) {
        return Disposition::Plain;
    }
    if (isPositive(personality.openness)) {
        return others == 3 && personality.identity != Identity::Patient ? Disposition::Leader
                                                                        : Disposition::PrudentFollower;
    }
    return others == 0 ? Disposition::Reckless : Disposition::BlindFollower;
}

}  // namespace

PersonalityType Personality::type() const {
    const float sociable = std::max({openness, extraversion, agreeableness});
    if (neuroticism > std::max(sociable, conscientiousness)) {
        return PersonalityType::Neurotic;
    }
    return sociable > conscientiousness ? PersonalityType::Sociable : PersonalityType::Conscientious;
}

double Personality::expressiveness() const {
    if (type() == PersonalityType::Conscientious) {
        return 1;
    }
    const float trait = std::max({openness, extraversion, agreeableness, neuroticism});
    return isPositive(trait) ? 1.25 : 1 + std::pow(trait, type() == PersonalityType::Neurotic ? 2 : 3);
}

Personality drawPersonality(const PersonalityProfile& profile, const KeyedRandom& random, bool has_emotion) {
    const auto draw = [&random](const Distribution& distribution, Purpose purpose, std::uint64_t which) {
        return toFloat(valueAt(distribution, random.quantile(purpose, which), kFractionRange));
    };
    Personality personality{
        .safety_need = draw(profile.safety_need, Purpose::Need, 0),
        .belonging_need = draw(profile.belonging_need, Purpose::Need, 1),
        .identity = profile.identity,
        .complies = profile.identity != Identity::Nurse || random.quantile(Purpose::Compliance) < profile.compliance};
    if (has_emotion) {
        personality.openness = draw(profile.openness, Purpose::Trait, 0);
        personality.conscientiousness = draw(profile.conscientiousness, Purpose::Trait, 1);
        personality.extraversion = draw(profile.extraversion, Purpose::Trait, 2);
        personality.agreeableness = draw(profile.agreeableness, Purpose::Trait, 3);
        personality.neuroticism = draw(profile.neuroticism, Purpose::Trait, 4);
        personality.disposition = dispositionOf(personality);
    }
    return personality;
}

}  // namespace earshot
