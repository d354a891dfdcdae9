#pragma once

#include "core/project/limits.h"
#include "core/project/objects/alarm.h"

namespace earshot {

inline constexpr FieldInfo kEntryIdField{
    .key = "id", .label = "Name", .required = true, .help = "What a scene calls it."};
inline constexpr FieldInfo kSourceField{.key = "source", .label = "Source", .help = "Where its figures come from."};

/// What a code asks of alarms in each room.
struct RuleSet {
    std::string id{};
    std::string edition{};
    std::string title{};
    double least_dba = 0;
    std::optional<double> relaxed_dba{};
    double relaxed_below_m2 = 0;
    std::vector<std::string> relaxed_uses{};
    double above_ambient_db = 0;
    double above_peak_db = 0;
    double noise_counts_above_dba = 0;
    double sleeping_dba = 0;
    double most_dba = 140;
    double exempt_below_m2 = 0;
    double wall_margin_m = 0;
    double height_m = 1.5;
    double tone_from_hz = kAudibleRangeHz.least;
    double tone_to_hz = kAudibleRangeHz.most;
    bool tone_is_square = false;
    bool tone_everywhere = false;
    bool wrong_tone_fails = false;
    std::optional<bool> temporal_3{};
    std::optional<bool> similar_sounds{};
    std::optional<double> strobe_above_dba{};
    std::vector<std::string> devices{};
    std::vector<std::string> sleeping_devices{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const RuleSet&) const = default;

    /// NAME@EDITION
    std::string fullName() const { return id + '@' + edition; }
};

template <>
struct Table<RuleSet> {
    static constexpr std::string_view kKind = "rule set";
    static constexpr Range kAboveRangeDb{0, 60};
    static constexpr auto kFields = fieldRows(
        field(&RuleSet::id, kEntryIdField),
        field(&RuleSet::edition,
              {.key = "edition", .label = "Edition", .required = true, .help = "Such as the year of the code."}),
        field(&RuleSet::title, {.key = "title", .label = "Title", .help = "Shown with every result."}),
        field(&RuleSet::least_dba, {.key = "least_dba",
                                    .label = "Least level",
                                    .unit = "dBA",
                                    .range = kNoiseRangeDba,
                                    .help = "What every room needs, however quiet."}),
        field(&RuleSet::relaxed_dba, {.key = "relaxed_dba",
                                      .label = "Relaxed level",
                                      .unit = "dBA",
                                      .range = kNoiseRangeDba,
                                      .help = "In place of the least level, in small rooms and some uses."}),
        field(&RuleSet::relaxed_below_m2, {.key = "relaxed_below_m2",
                                           .label = "Small room",
                                           .unit = "m²",
                                           .range = {.least = 0},
                                           .help = "A room under this area takes the relaxed level."}),
        field(&RuleSet::relaxed_uses,
              {.key = "relaxed_uses", .label = "Relaxed uses", .help = "So does a room with one of these uses."}),
        field(&RuleSet::above_ambient_db, {.key = "above_ambient_db",
                                           .label = "Above ambient",
                                           .unit = "dB",
                                           .range = kAboveRangeDb,
                                           .required = true,
                                           .help = "How far the alarm must be above the average noise."}),
        field(&RuleSet::above_peak_db, {.key = "above_peak_db",
                                        .label = "Above lasting noise",
                                        .unit = "dB",
                                        .range = kAboveRangeDb,
                                        .help = "How far it must be above a room's peak_dba."}),
        field(&RuleSet::noise_counts_above_dba, {.key = "noise_counts_above_dba",
                                                 .label = "Noise counts above",
                                                 .unit = "dBA",
                                                 .range = kNoiseRangeDba,
                                                 .help = "Noise of this level or less asks for nothing."}),
        field(&RuleSet::sleeping_dba, {.key = "sleeping_dba",
                                       .label = "Sleeping level",
                                       .unit = "dBA",
                                       .range = kNoiseRangeDba,
                                       .required = true,
                                       .help = "What a pillow needs."}),
        field(&RuleSet::most_dba, {.key = "most_dba",
                                   .label = "Greatest level",
                                   .unit = "dBA",
                                   .range = kAlarmLevelRangeDb,
                                   .help = "The limit for alarms and noise together."}),
        field(&RuleSet::exempt_below_m2, {.key = "exempt_below_m2",
                                          .label = "Exempt below",
                                          .unit = "m²",
                                          .range = {.least = 0},
                                          .help = "A room under this area needs no level."}),
        field(&RuleSet::wall_margin_m, {.key = "wall_margin_m",
                                        .label = "Wall margin",
                                        .unit = "m",
                                        .range = {0, 5},
                                        .help = "Points nearer than this to a wall need no level."}),
        field(&RuleSet::height_m, {.key = "height_m",
                                   .label = "Height",
                                   .unit = "m",
                                   .range = {0, 5},
                                   .help = "Where levels are taken, except in sleeping rooms."}),
        field(&RuleSet::tone_from_hz,
              {.key = "tone_from_hz",
               .label = "Lowest tone",
               .unit = "Hz",
               .range = kAudibleRangeHz,
               .help = "The right tone for a sleeping room has 40% or more of its energy from this frequency."}),
        field(&RuleSet::tone_to_hz, {.key = "tone_to_hz",
                                     .label = "Highest tone",
                                     .unit = "Hz",
                                     .range = kAudibleRangeHz,
                                     .help = "And up to this."}),
        field(&RuleSet::tone_is_square, {.key = "tone_is_square",
                                         .label = "Square wave",
                                         .help = "The right tone also has a third harmonic, no more than 20 dB down."}),
        field(&RuleSet::tone_everywhere,
              {.key = "tone_everywhere", .label = "Tone everywhere", .help = "Warn of any alarm with another tone."}),
        field(
            &RuleSet::wrong_tone_fails,
            {.key = "wrong_tone_fails",
             .label = "Wrong tone fails",
             .help =
                 "A sleeping room fails unless the right tone alone reaches its level. Otherwise that is a warning."}),
        field(&RuleSet::temporal_3, {.key = "temporal_3",
                                     .label = "Temporal-3",
                                     .help = "Every sounder must give the three-pulse pattern. Without it, as the "
                                             "installed rule set of the same name has it."}),
        field(
            &RuleSet::similar_sounds,
            {.key = "similar_sounds",
             .label = "Similar sounds",
             .help = "All sounders must sound alike. Without it, as the installed rule set of the same name has it."}),
        field(&RuleSet::strobe_above_dba, {.key = "strobe_above_dba",
                                           .label = "Strobes above",
                                           .unit = "dBA",
                                           .range = kNoiseRangeDba,
                                           .help = "A room that is noisier than this needs strobes too."}),
        field(&RuleSet::devices,
              {.key = "devices", .label = "Devices", .help = "The catalogue's devices that may be suggested."}),
        field(&RuleSet::sleeping_devices, {.key = "sleeping_devices",
                                           .label = "Sleeping devices",
                                           .help = "Those that may be suggested for sleeping rooms."}),
        field(&RuleSet::source, kSourceField));
};

}  // namespace earshot
