#pragma once

#include <cstdint>

#include "core/project/objects/distribution.h"
#include "core/project/objects/earthquake.h"

namespace earshot {

/// An occupant's social role, which decides whom they help or are helped by.
enum class Identity : std::uint8_t { None, Patient, Nurse, Parent };

template <>
struct Names<Identity> {
    static constexpr std::array<std::string_view, 4> kNames{"none", "patient", "nurse", "parent"};
};

/// The default distribution of each personality trait.
inline constexpr Distribution kAverageTrait{Distribution::Kind::Normal, 0.5, 0.15};

/// The distributions from which the personalities of a group's occupants are drawn: five traits and two needs, with a
/// social role. It has no effect unless emotion is on.
struct PersonalityProfile {
    Distribution openness = kAverageTrait;
    Distribution conscientiousness = kAverageTrait;
    Distribution extraversion = kAverageTrait;
    Distribution agreeableness = kAverageTrait;
    Distribution neuroticism = kAverageTrait;
    Distribution safety_need{Distribution::Kind::Uniform, 0.3, 0.7};
    Distribution belonging_need{Distribution::Kind::Uniform, 0.7, 1};
    Identity identity = Identity::None;
    double compliance = 0.9;
    std::string children{};
    std::vector<Unread> unread{};
    bool operator==(const PersonalityProfile&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
