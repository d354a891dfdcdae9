#pragma once

#include <cstdint>

#include "core/project/objects/landmarks.h"
#include "core/project/objects/rule_set.h"

namespace earshot {

/// The senses that Kuiper and Wenkstern combine.
enum class Channel : std::uint8_t { Sight, Hearing, Smell };

template <>
struct Names<Channel> {
    static constexpr std::array<std::string_view, 3> kNames{"sight", "hearing", "smell"};
};

// What a real fire and the building's alarms give. Saved scenes rely on these names, so they never change.
inline constexpr std::string_view kFlamesType = "flames";
inline constexpr std::string_view kSmokeType = "smoke";
inline constexpr std::string_view kAlarmType = "alarm";

inline constexpr Range kIntensityRange{0, 1000};

/// One thing by which an event is known.
struct EventCue {
    Channel sense = Channel::Sight;
    std::string type{};
    double least = 0;
    double most = 0;
    std::optional<double> intensity{};
    std::vector<Unread> unread{};
    bool operator==(const EventCue&) const = default;
};

template <>
struct Table<EventCue> {
    static constexpr std::string_view kKind = "cue";
    static constexpr auto kFields = fieldRows(
        field(&EventCue::sense, {.key = "sense", .label = "Sense", .required = true, .help = "What takes it in."}),
        field(&EventCue::type, {.key = "type",
                                .label = "Type",
                                .required = true,
                                .help = "Any word. A fire gives the sight of flames, and the sight and smell of smoke; "
                                        "the alarms give the hearing of alarm."}),
        field(&EventCue::least, {.key = "least",
                                 .label = "Least",
                                 .range = kIntensityRange,
                                 .help = "The least intensity that people expect of it."}),
        field(&EventCue::most, {.key = "most",
                                .label = "Most",
                                .range = kIntensityRange,
                                .help = "The greatest. From 0 to 0, any intensity fits."}),
        field(&EventCue::intensity,
              {.key = "intensity",
               .label = "Intensity",
               .range = kIntensityRange,
               .help = "What a placed event of this kind gives. Without it, the middle of the range."}));
};

/// What people know of one kind of event.
struct EventKind {
    std::string id{};
    bool dangerous = false;
    std::vector<EventCue> cues{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const EventKind&) const = default;
};

template <>
struct Table<EventKind> {
    static constexpr std::string_view kKind = "event kind";
    static constexpr auto kFields = fieldRows(
        field(&EventKind::id, kEntryIdField),
        field(&EventKind::dangerous,
              {.key = "dangerous", .label = "Dangerous", .help = "Someone who believes in it has reason to leave."}),
        field(&EventKind::cues, {.key = "cues", .label = "Cues", .required = true, .help = "What it is known by."}),
        field(&EventKind::source, kSourceField));
};

/// Something that can be seen, heard or smelt within fixed radii. It makes no smoke, and harms nobody.
struct Incident {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::string kind = "fire";
    double start_s = 0;
    std::optional<double> duration_s{};
    double radius_m = 0.5;
    double smell_radius_m = 6;
    double sound_radius_m = 15;
    std::vector<std::string> without{};
    std::vector<Unread> unread{};
    bool operator==(const Incident&) const = default;
};

template <>
struct Table<Incident> {
    static constexpr std::string_view kKind = "event";
    static constexpr auto kFields = fieldRows(
        field(&Incident::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among events."}),
        field(&Incident::storey, kLandmarkStoreyField), field(&Incident::at, kLandmarkAtField),
        field(&Incident::kind,
              {.key = "kind", .label = "Kind", .help = "An event kind in the catalogue, which gives its cues."}),
        field(&Incident::start_s,
              {.key = "start_s", .label = "Starts at", .unit = "s", .range = kTimeRangeS, .help = "When it begins."}),
        field(&Incident::duration_s, {.key = "duration_s",
                                      .label = "Lasts",
                                      .unit = "s",
                                      .range = kTimeRangeS,
                                      .help = "Without it, to the end of the run."}),
        field(&Incident::radius_m, {.key = "radius_m",
                                    .label = "Radius",
                                    .unit = "m",
                                    .range = {0, 50},
                                    .help = "Its size. It is seen when this touches a field of view."}),
        field(&Incident::smell_radius_m,
              {.key = "smell_radius_m",
               .label = "Smell radius",
               .unit = "m",
               .range = {0, 200},
               .help = "How far its smell reaches in its room, or in a clear line from it."}),
        field(&Incident::sound_radius_m, {.key = "sound_radius_m",
                                          .label = "Sound radius",
                                          .unit = "m",
                                          .range = {0, 200},
                                          .help = "The same for its sound."}),
        field(&Incident::without, {.key = "without",
                                   .label = "Without",
                                   .help = "Types of cue that its kind has and that it does not give."}));
};

}  // namespace earshot
