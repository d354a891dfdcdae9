#include "core/project/objects/personality.h"

#include "core/project/objects/common_fields.h"
#include "core/project/objects/group.h"

namespace earshot {

const ValueType& Personality::schema() {
    static const ValueType type = objectType<Personality>(
        "personality",
        {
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
                   .help = "When unhurt. It rises to 1 with injury. The default is an assumption."}),
            field(
                &Personality::belonging_need,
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
                   .help = "For parents: the group of their children, who are dealt out to them in turn.",
                   .reference = refersTo<Group>()}),
        });
    return type;
}

}  // namespace earshot
