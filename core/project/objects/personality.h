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
};

template <>
struct Table<Personality> {
    static constexpr std::string_view kKind = "personality";
    static constexpr auto kFields = fieldRows(
        field(&Personality::openness,
              {.key = "openness",
               .label = "Openness",
               .range = kShareOfOne,
               .help = "From cautious to curious. The positive pole of each trait starts at 0.5."}),
        field(&Personality::conscientiousness, {.key = "conscientiousness",
                                                .label = "Conscientious",
                                                .range = kShareOfOne,
                                                .help = "From careless to organised."}),
        field(&Personality::extraversion, {.key = "extraversion",
                                           .label = "Extraversion",
                                           .range = kShareOfOne,
                                           .help = "From reserved to outgoing. The outgoing pass on more fear."}),
        field(&Personality::agreeableness, {.key = "agreeableness",
                                            .label = "Agreeableness",
                                            .range = kShareOfOne,
                                            .help = "From detached to friendly. The friendly catch more fear."}),
        field(&Personality::neuroticism,
              {.key = "neuroticism",
               .label = "Neuroticism",
               .range = kShareOfOne,
               .help = "From calm to nervous. The nervous catch more fear, and keep it longer."}),
        field(&Personality::safety_need,
              {.key = "safety_need",
               .label = "Need for safety",
               .range = kShareOfOne,
               .help = "When unhurt. It rises to 1 as life is lost. The default is an assumption."}),
        field(&Personality::belonging_need,
              {.key = "belonging_need",
               .label = "Need to belong",
               .range = kShareOfOne,
               .help = "Parents fetch their children while this is the greater need. The default is an assumption."}),
        field(&Personality::identity, {.key = "identity",
                                       .label = "Identity",
                                       .help = "Nurses help patients, and parents fetch their children."}),
        field(&Personality::compliance,
              {.key = "compliance",
               .label = "Compliance",
               .range = kShareOfOne,
               .help = "The share of nurses who help. The rest flee. The default is an assumption."}),
        field(&Personality::children,
              {.key = "children",
               .label = "Children",
               .help = "For parents: the group of their children, who are dealt out to them in turn."}));
};

}  // namespace earshot
