#include "core/project/objects/personality.h"

#include "core/project/objects/common_fields.h"
#include "core/project/objects/group.h"

namespace earshot {

const ValueType& PersonalityProfile::schema() {
    static const ValueType type = objectType<PersonalityProfile>(
        "personality",
        {
            field(&PersonalityProfile::openness,
                  {.key = "openness",
                   .label = "Openness",
                   .range = kFractionRange,
                   .help = "From cautious to curious. The positive pole of each trait starts at 0.5."}),
            field(&PersonalityProfile::conscientiousness, {.key = "conscientiousness",
                                                           .label = "Conscientiousness",
                                                           .range = kFractionRange,
                                                           .help = "From careless to organised."}),
            field(&PersonalityProfile::extraversion,
                  {.key = "extraversion",
                   .label = "Extraversion",
                   .range = kFractionRange,
                   .help = "From reserved to outgoing. The outgoing pass on more fear."}),
            field(&PersonalityProfile::agreeableness,
                  {.key = "agreeableness",
                   .label = "Agreeableness",
                   .range = kFractionRange,
                   .help = "From detached to friendly. The friendly catch more fear."}),
            field(&PersonalityProfile::neuroticism,
                  {.key = "neuroticism",
                   .label = "Neuroticism",
                   .range = kFractionRange,
                   .help = "From calm to nervous. The nervous catch more fear, and keep it longer."}),
            field(&PersonalityProfile::safety_need,
                  {.key = "safety_need",
                   .label = "Need for safety",
                   .range = kFractionRange,
                   .help = "When unhurt. It rises to 1 with injury. The default is an assumption."}),
            field(
                &PersonalityProfile::belonging_need,
                {.key = "belonging_need",
                 .label = "Need to belong",
                 .range = kFractionRange,
                 .help = "Parents fetch their children while this is the greater need. The default is an assumption."}),
            field(&PersonalityProfile::identity, {.key = "identity",
                                                  .label = "Identity",
                                                  .help = "Nurses help patients, and parents fetch their children."}),
            field(&PersonalityProfile::compliance,
                  {.key = "compliance",
                   .label = "Compliance",
                   .range = kFractionRange,
                   .help = "The share of nurses who help. The rest flee. The default is an assumption."}),
            field(&PersonalityProfile::children,
                  {.key = "children",
                   .label = "Children",
                   .help = "For parents: the group of their children, who are dealt out to them in turn.",
                   .reference = refersTo<Group>()}),
        });
    return type;
}

}  // namespace earshot
