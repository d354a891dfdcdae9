#pragma once

#include "core/base/random.h"
#include "core/project/objects/personality.h"

namespace earshot {

/// How an occupant behaves in a crowd, according to which of their five traits are high and which low.
enum class Disposition : std::uint8_t { Plain, Leader, PrudentFollower, BlindFollower, Reckless };
/// The three personality types of the earthquake evacuation paper (see docs/emotion.md), by strongest trait.
enum class PersonalityType : std::uint8_t { Conscientious, Sociable, Neurotic };

template <>
struct Names<Disposition> {
    static constexpr std::array<std::string_view, 5> kNames{"plain", "leader", "prudent_follower", "blind_follower",
                                                            "reckless"};
};
template <>
struct Names<PersonalityType> {
    static constexpr std::array<std::string_view, 3> kNames{"C", "AEO", "N"};
};

/// One occupant's five personality traits, needs and social identity. With emotion off the traits are zero and the
/// disposition is Plain.
struct Personality {
    float openness = 0;
    float conscientiousness = 0;
    float extraversion = 0;
    float agreeableness = 0;
    float neuroticism = 0;
    float safety_need = 0;
    float belonging_need = 0;
    Identity identity = Identity::None;
    /// False only for a nurse who abandons their duties.
    bool complies = true;
    Disposition disposition = Disposition::Plain;
    bool operator==(const Personality&) const = default;

    /// Returns the personality type given by the strongest trait.
    PersonalityType type() const;
    /// Returns the factor from an emotion to its expression: PT in equation 8 of the earthquake evacuation paper.
    double expressiveness() const;
    /// Returns how readily the occupant catches an emotion from others (RC in docs/emotion.md).
    double susceptibility() const { return (neuroticism + agreeableness) / 2; }
    /// Returns how strongly the occupant passes an emotion on (SD in docs/emotion.md).
    double influence() const { return (1 + extraversion) / 2; }

    /// Returns whether the occupant follows a leader whatever the distance or the hazard.
    bool followsBlindly() const {
        return disposition == Disposition::BlindFollower || disposition == Disposition::Reckless;
    }
    /// Returns whether a parent with this much health left would still go to their children.
    bool putsBelongingFirst(double health) const { return belonging_need > 1 - (1 - safety_need) * health; }
};

/// Draws one occupant's personality from their group's profile. Identity, compliance and needs are drawn even when
/// emotion is off.
Personality drawPersonality(const PersonalityProfile& profile, const KeyedRandom& random, bool has_emotion);

}  // namespace earshot
