#pragma once

#include "core/base/random.h"
#include "core/project/objects/personality.h"

namespace earshot {

/// How someone behaves in a crowd, by the poles of their traits.
enum class Disposition : std::uint8_t { Plain, Leader, PrudentFollower, BlindFollower, Reckless };
/// The paper's three types, by the strongest trait.
enum class TemperType : std::uint8_t { Conscientious, Sociable, Neurotic };

template <>
struct Names<Disposition> {
    static constexpr std::array<std::string_view, 5> kNames{"plain", "leader", "prudent_follower", "blind_follower",
                                                            "reckless"};
};
template <>
struct Names<TemperType> {
    static constexpr std::array<std::string_view, 3> kNames{"C", "AEO", "N"};
};

/// One person's personality. With emotion off the five traits are zero, and the disposition is plain.
struct Temper {
    float openness = 0;
    float conscientiousness = 0;
    float extraversion = 0;
    float agreeableness = 0;
    float neuroticism = 0;
    float safety_need = 0;
    float belonging_need = 0;
    Identity identity = Identity::None;
    /// A nurse who keeps to the norms, or anyone else.
    bool complies = true;
    Disposition disposition = Disposition::Plain;
    bool operator==(const Temper&) const = default;

    TemperType type() const;
    /// The paper's PT, which its equation 8 multiplies an emotion by.
    double expressiveness() const;
    /// Its RC and SD: how readily they catch an emotion, and pass one on.
    double susceptibility() const { return (neuroticism + agreeableness) / 2; }
    double influence() const { return (1 + extraversion) / 2; }

    bool followsBlindly() const {
        return disposition == Disposition::BlindFollower || disposition == Disposition::Reckless;
    }
    /// Whether they would still go to their children with this much life left.
    bool putsBelongingFirst(double life) const { return belonging_need > 1 - (1 - safety_need) * life; }
};

/// Identity, compliance and needs are drawn whether or not the scene has emotion.
Temper drawTemper(const PersonalityProfile& personality, const KeyedRandom& random, bool has_emotion);

}  // namespace earshot
