#include "core/project/objects/events.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& EventCue::schema() {
    static const ValueType type = objectType<EventCue>(
        "cue",
        {
            field(&EventCue::sense, {.key = "sense", .label = "Sense", .required = true, .help = "What takes it in."}),
            field(&EventCue::type,
                  {.key = "type",
                   .label = "Type",
                   .required = true,
                   .help = "Any word. A fire gives the sight of flames, and the sight and smell of smoke; "
                           "the alarms give the hearing of alarm."}),
            field(&EventCue::least, {.key = "least",
                                     .label = "Minimum",
                                     .range = kIntensityRange,
                                     .help = "The least intensity that people expect of it."}),
            field(&EventCue::most, {.key = "most",
                                    .label = "Maximum",
                                    .range = kIntensityRange,
                                    .help = "The greatest. From 0 to 0, any intensity fits."}),
            field(&EventCue::intensity,
                  {.key = "intensity",
                   .label = "Intensity",
                   .range = kIntensityRange,
                   .help = "What a placed event of this kind gives. Without it, the middle of the range."}),
        });
    return type;
}

const ValueType& EventKind::schema() {
    static const ValueType type = objectType<EventKind>(
        "event kind",
        {
            field(&EventKind::id, kEntryIdField),
            field(
                &EventKind::dangerous,
                {.key = "dangerous", .label = "Dangerous", .help = "Someone who believes in it has reason to leave."}),
            field(&EventKind::cues, {.key = "cues", .label = "Cues", .required = true, .help = "What it is known by."}),
            field(&EventKind::source, kSourceField),
        });
    return type;
}

const ValueType& SensoryEvent::schema() {
    static const ValueType type = objectType<SensoryEvent>(
        "event",
        {
            field(&SensoryEvent::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among events."}),
            field(&SensoryEvent::storey, kStoreyField),
            field(&SensoryEvent::at, kFloorPositionField),
            field(&SensoryEvent::kind, {.key = "kind",
                                        .label = "Kind",
                                        .help = "An event kind in the catalogue, which gives its cues.",
                                        .reference = refersTo<EventKind>()}),
            field(
                &SensoryEvent::start_s,
                {.key = "start_s", .label = "Starts at", .unit = "s", .range = kTimeRangeS, .help = "When it begins."}),
            field(&SensoryEvent::duration_s, {.key = "duration_s",
                                              .label = "Duration",
                                              .unit = "s",
                                              .range = kTimeRangeS,
                                              .help = "Without it, to the end of the run."}),
            field(&SensoryEvent::radius_m, {.key = "radius_m",
                                            .label = "Radius",
                                            .unit = "m",
                                            .range = {0, 50},
                                            .help = "Its size. It is seen when this touches a field of view."}),
            field(&SensoryEvent::smell_radius_m,
                  {.key = "smell_radius_m",
                   .label = "Smell radius",
                   .unit = "m",
                   .range = {0, 200},
                   .help = "How far its smell reaches in its room, or in a clear line from it."}),
            field(&SensoryEvent::sound_radius_m, {.key = "sound_radius_m",
                                                  .label = "Sound radius",
                                                  .unit = "m",
                                                  .range = {0, 200},
                                                  .help = "The same for its sound."}),
            field(&SensoryEvent::without, {.key = "without",
                                           .label = "Cues left out",
                                           .help = "Types of cue that its kind has and that it does not give."}),
        });
    return type;
}

}  // namespace earshot
