#pragma once

#include <cstdint>

#include "core/project/objects/distribution.h"
#include "core/project/objects/earthquake.h"

namespace earshot {

enum class Identity : std::uint8_t { None, Patient, Nurse, Parent };

template <>
struct Names<Identity> {
    static constexpr std::array<std::string_view, 4> kNames{"none", "patient", "nurse", "parent"};
};

inline constexpr Distribution kMiddlingTrait{Distribution::Kind::Normal, 0.5, 0.15};

/// What a group's minds are drawn from. None of it has any effect unless emotion is on.
struct Personality {
    Distribution openness = kMiddlingTrait;
    Distribution conscientiousness = kMiddlingTrait;
    Distribution extraversion = kMiddlingTrait;
    Distribution agreeableness = kMiddlingTrait;
    Distribution neuroticism = kMiddlingTrait;
    Distribution safety_need{Distribution::Kind::Uniform, 0.3, 0.7};
    Distribution belonging_need{Distribution::Kind::Uniform, 0.7, 1};
    Identity identity = Identity::None;
    double compliance = 0.9;
    std::string children{};
    std::vector<Unread> unread{};
    bool operator==(const Personality&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
