#include "core/project/objects/trigger.h"

#include "core/project/objects/common_fields.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/storey.h"

namespace earshot {

const ValueType& Trigger::schema() {
    static const ValueType type = objectType<Trigger>(
        "trigger",
        {
            field(&Trigger::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among triggers."}),
            field(&Trigger::storey, kStoreyField),
            field(&Trigger::outline, {.key = "outline",
                                      .label = "Outline",
                                      .unit = "m",
                                      .range = kCoordinateRangeM,
                                      .required = true,
                                      .help = "The first person who is in it sets it off."}),
            field(&Trigger::message,
                  {.key = "message", .label = "Message", .help = "Shown in the view. It warns nobody in the crowd."}),
            field(&Trigger::sound,
                  {.key = "sound", .label = "Sound", .help = "A recording that is played with the message."}),
            field(&Trigger::touching, {.key = "touching",
                                       .label = "Touching",
                                       .help = "An obstacle that they must also touch, from within the outline.",
                                       .reference = refersTo<Obstacle>()}),
            field(&Trigger::moves_by, {.key = "moves_by",
                                       .label = "Moves it by",
                                       .unit = "m",
                                       .range = {-100, 100},
                                       .help = "How far that obstacle then moves, in X and Y."}),
            field(&Trigger::unlocks, {.key = "unlocks",
                                      .label = "Unlocks",
                                      .help = "A door that it frees, if that is locked or jammed.",
                                      .reference = refersTo<Door>(OnDelete::Forget, rejectUnlessLeaf)}),
            field(&Trigger::starts_alarm, {.key = "starts_alarm",
                                           .label = "Starts the alarm",
                                           .help = "The alarms wait for it, as for a call point."}),
            field(&Trigger::player_only,
                  {.key = "player_only", .label = "Player only", .help = "Only the player of a drill sets it off."}),
        });
    return type;
}

}  // namespace earshot
