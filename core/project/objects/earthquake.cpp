#include "core/project/objects/earthquake.h"

#include "core/project/objects/common_fields.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/hazards.h"
#include "core/project/objects/storey.h"

namespace earshot {

const ValueType& Earthquake::schema() {
    static const ValueType type = objectType<Earthquake>(
        "earthquake",
        {
            field(&Earthquake::id,
                  {.key = "id", .label = "Name", .required = true, .help = "Unique among earthquakes."}),
            field(&Earthquake::start_s, {.key = "start_s",
                                         .label = "Starts at",
                                         .unit = "s",
                                         .range = kTimeRangeS,
                                         .help = "When the shaking begins. Everyone feels it, asleep or not."}),
            field(&Earthquake::duration_s, {.key = "duration_s",
                                            .label = "Duration",
                                            .unit = "s",
                                            .range = kTimeRangeS,
                                            .help = "How long it lasts."}),
            field(&Earthquake::magnitude,
                  {.key = "magnitude",
                   .label = "Magnitude",
                   .range = kMagnitudeRange,
                   .help = "It sets the fear, and how far the view shakes. It predicts no damage."}),
            field(&Earthquake::damage_after_s,
                  {.key = "damage_after_s",
                   .label = "Damage after",
                   .unit = "s",
                   .range = kTimeRangeS,
                   .help = "From its start until it does its damage. Without it, half of its duration."}),
            field(&Earthquake::jams,
                  {.key = "jams",
                   .label = "Jams",
                   .help = "Doors that stick, if they are shut then. People find it out by trying them.",
                   .reference = refersTo<Door>(OnDelete::Forget, rejectUnlessLeaf)}),
            field(&Earthquake::breaks,
                  {.key = "breaks", .label = "Breaks", .help = "Lifts that it breaks.", .reference = refersTo<Lift>()}),
            field(&Earthquake::ignites, {.key = "ignites",
                                         .label = "Ignites",
                                         .help = "Fires that it starts. Their own start counts from its damage.",
                                         .reference = refersTo<Fire>()}),
        });
    return type;
}

const ValueType& Debris::schema() {
    static const ValueType type = objectType<Debris>(
        "debris",
        {
            field(&Debris::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among debris."}),
            field(&Debris::storey, kStoreyField),
            field(&Debris::outline, {.key = "outline",
                                     .label = "Outline",
                                     .unit = "m",
                                     .range = kCoordinateRangeM,
                                     .required = true,
                                     .help = "Where it lands. It may cross walls, doors and stairs."}),
            field(&Debris::earthquake, {.key = "earthquake",
                                        .label = "Earthquake",
                                        .help = "The one that brings it down. Without it, the first in the scene.",
                                        .reference = refersTo<Earthquake>(OnDelete::Keep)}),
            field(&Debris::after_s,
                  {.key = "after_s",
                   .label = "Falls after",
                   .unit = "s",
                   .range = kTimeRangeS,
                   .help = "From the start of the shaking. Without it, with the rest of the damage."}),
            field(&Debris::harm,
                  {.key = "harm",
                   .label = "Injury",
                   .range = kFractionRange,
                   .help = "The injury to each person under it, from 0 to 1. The default is an assumption."}),
            field(&Debris::blocks,
                  {.key = "blocks", .label = "Blocks the way", .help = "Nobody can cross it afterwards."}),
        });
    return type;
}

}  // namespace earshot
