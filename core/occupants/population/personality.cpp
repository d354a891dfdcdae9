#include "core/occupants/population/personality.h"

namespace earshot {
namespace {

bool isPositive(float trait) {
    return trait >= 0.5F;
}

// Table 2 has a patient follow where anyone else of that personality would lead.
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

Temper drawTemper(const PersonalityProfile& personality, const KeyedRandom& random, bool has_emotion) {
    const auto draw = [&random](const Distribution& distribution, Purpose purpose, std::uint64_t which) {
        return toFloat(valueAt(distribution, random.quantile(purpose, which), kFractionRange));
    };
    Temper temper{.safety_need = draw(personality.safety_need, Purpose::Need, 0),
                  .belonging_need = draw(personality.belonging_need, Purpose::Need, 1),
                  .identity = personality.identity,
                  .complies = personality.identity != Identity::Nurse ||
                              random.quantile(Purpose::Compliance) < personality.compliance};
    if (has_emotion) {
        temper.openness = draw(personality.openness, Purpose::Trait, 0);
        temper.conscientiousness = draw(personality.conscientiousness, Purpose::Trait, 1);
        temper.extraversion = draw(personality.extraversion, Purpose::Trait, 2);
        temper.agreeableness = draw(personality.agreeableness, Purpose::Trait, 3);
        temper.neuroticism = draw(personality.neuroticism, Purpose::Trait, 4);
        temper.disposition = dispositionOf(temper);
    }
    return temper;
}

}  // namespace earshot
