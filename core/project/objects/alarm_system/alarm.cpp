#include "core/project/objects/alarm_system/alarm.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& Tone::schema() {
    static const ValueType type = objectType<Tone>(
        "tone",
        {
            field(&Tone::tone_hz, {.key = "tone_hz",
                                   .label = "Frequency",
                                   .unit = "Hz",
                                   .range = kAudibleRangeHz,
                                   .required = true,
                                   .help = "The fundamental."}),
            field(&Tone::wave, {.key = "wave", .label = "Waveform", .help = "A square wave adds the odd harmonics."}),
            field(&Tone::pattern,
                  {.key = "pattern",
                   .label = "Pattern",
                   .help = "Levels are taken while the signal is on, so the pattern does not change them."}),
            field(&Tone::sweep_to_hz, {.key = "sweep_to_hz",
                                       .label = "Sweeps to",
                                       .unit = "Hz",
                                       .range = kAudibleRangeHz,
                                       .help = "The frequency rises or falls evenly to this, twice a second."}),
        });
    return type;
}

const ValueType& Speech::schema() {
    static const ValueType type = objectType<Speech>(
        "speech",
        {
            field(
                &Speech::voice,
                {.key = "speech",
                 .label = "Voice",
                 .required = true,
                 .help = "That in which the text is spoken. Levels and STI are always those of standard male speech."}),
            field(&Speech::instruction,
                  {.key = "instruction",
                   .label = "Instruction",
                   .help = "What those who understand it do. Those who only hear it take it for the alarm."}),
            field(&Speech::exit, {.key = "exit",
                                  .label = "Exit to use",
                                  .help = "The exit that it directs people to. Without it, they choose their own.",
                                  .reference = refersTo<Door>(OnDelete::Keep, rejectUnlessExit)}),
            field(&Speech::text, {.key = "text",
                                  .label = "Text",
                                  .help = "The words, which espeak-ng speaks for listening. Without it, a short "
                                          "message with that instruction."}),
            field(&Speech::recording, {.key = "recording",
                                       .label = "Recording",
                                       .help = "The message as recorded, for listening in place of the text."}),
            field(&Speech::attention_tone, {.key = "attention_tone",
                                            .label = "Attention tone",
                                            .help = "The tone before the message. It is then what people notice and "
                                                    "wake to, and what the rules on levels judge."}),
        });
    return type;
}

const ValueType& Rating::schema() {
    static const ValueType type = objectType<Rating>(
        "rating",
        {
            field(&Rating::level_dba,
                  {.key = "level_dba",
                   .label = "Level",
                   .unit = "dBA",
                   .range = kAlarmLevelRangeDb,
                   .required = true,
                   .help = "At the voltage that the device will have. Take the figure for a continuous "
                           "tone: that for a pattern may average in the pauses."}),
            field(
                &Rating::at,
                {.key = "at", .label = "Rated at", .required = true, .help = "The distance that the datasheet names."}),
            field(&Rating::room,
                  {.key = "room",
                   .label = "Test room",
                   .help = "An anechoic figure is taken as the level on axis, and a reverberant one as the "
                           "mean over all directions."}),
        });
    return type;
}

const ValueType& Alarm::schema() {
    static const ValueType type = objectType<Alarm>(
        "alarm",
        {
            field(&Alarm::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among alarms."}),
            field(&Alarm::tag, kTagField),
            field(&Alarm::storey, kStoreyField),
            field(&Alarm::at, {.key = "at",
                               .label = "Position",
                               .unit = "m",
                               .range = kCoordinateRangeM,
                               .required = true,
                               .help = "Its place in plan."}),
            field(&Alarm::height_m, {.key = "height_m",
                                     .label = "Height",
                                     .unit = "m",
                                     .range = {0, 100},
                                     .help = "Above the storey's floor."}),
            field(&Alarm::product,
                  {.key = "product",
                   .label = "Product",
                   .help = "It supplies the figures that the alarm leaves out.",
                   .reference = refersTo<Product>(OnDelete::Keep, rejectUnlessProductOf<ProductKind::Alarm>)}),
            field(&Alarm::tone,
                  {.key = "tone", .label = "Tone", .help = "One of its product's tones. Without it, the first."}),
            field(&Alarm::volume, {.key = "volume",
                                   .label = "Volume",
                                   .help = "One of its product's volumes. Without it, the quietest."}),
            field(
                &Alarm::level_dba,
                {.key = "level_dba",
                 .label = "Level",
                 .unit = "dBA",
                 .range = kAlarmLevelRangeDb,
                 .help = "The free-field level on axis at 1 m while the signal is on. Give this, level_db or rating."}),
            field(&Alarm::level_db, {.key = "level_db",
                                     .label = "Unweighted level",
                                     .unit = "dB",
                                     .range = kAlarmLevelRangeDb,
                                     .help = "The same level without A-weighting."}),
            field(&Alarm::sound, {.key = "sound",
                                  .label = "Sound",
                                  .help = "A recording, whose own volume does not matter, a tone, or speech. Without "
                                          "it, its product's, or else a 3100 Hz sine."}),
            field(&Alarm::start_s, {.key = "start_s",
                                    .label = "Starts at",
                                    .unit = "s",
                                    .range = kTimeRangeS,
                                    .help = "How long after the panel's signal it begins."}),
            field(&Alarm::rating, {.key = "rating", .label = "Rating", .help = "The level as the datasheet gives it."}),
            field(&Alarm::facing_deg,
                  {.key = "facing_deg",
                   .label = "Facing",
                   .unit = "°",
                   .range = {-360, 360},
                   .help = "The way that it points in plan, anticlockwise from +X. With neither this "
                           "nor a tilt, it sounds equally in all directions; but within 0.3 m of a "
                           "wall it faces into the room."}),
            field(&Alarm::tilt_deg, {.key = "tilt_deg",
                                     .label = "Tilt",
                                     .unit = "°",
                                     .range = {-90, 90},
                                     .help = "How far below the level it points; 90 is straight down."}),
            field(&Alarm::directivity_db, kDirectivityField),
            field(&Alarm::strobe_cd, kStrobeField),
            field(&Alarm::coverage_volume, kCoverageVolumeField),
            field(&Alarm::shaker, kShakerField),
            field(&Alarm::alarm_ma,
                  {.key = "alarm_ma",
                   .label = "Alarm current",
                   .unit = "mA",
                   .range = kCurrentRangeMa,
                   .help = "The most that it draws. Without it, its product's, or else an assumed one."}),
            field(&Alarm::min_v, {.key = "min_v",
                                  .label = "Minimum voltage",
                                  .unit = "V",
                                  .range = kVoltageRangeV,
                                  .help = "Under this it does not work. Without it, its product's, or else 16 V."}),
            field(&Alarm::loudspeaker, {.key = "loudspeaker",
                                        .label = "Loudspeaker",
                                        .help = "Its own figures as a loudspeaker, in place of a product's. Its sound "
                                                "is then speech, unless it gives another."}),
            field(&Alarm::tap_w, {.key = "tap_w",
                                  .label = "Tap",
                                  .unit = "W",
                                  .range = kTapRangeW,
                                  .help = "The power that a loudspeaker draws, which sets its level unless that is "
                                          "given. Without it, its lowest tap."}),
            field(
                &Alarm::delay_ms,
                {.key = "delay_ms",
                 .label = "Delay",
                 .unit = "ms",
                 .range = kDelayRangeMs,
                 .help =
                     "How long a loudspeaker's speech is held back, to keep it in step with sound from further off."}),
        });
    return type;
}

Sound Alarm::soundOrDefault() const {
    if (sound) {
        return *sound;
    }
    return loudspeaker ? Sound(Speech{}) : Sound{};
}

}  // namespace earshot
