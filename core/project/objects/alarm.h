#pragma once

#include <variant>

#include "core/project/limits.h"

namespace earshot {

enum class Wave { Sine, Square };
enum class Pattern { Continuous, Temporal3 };

template <>
struct Names<Wave> {
    static constexpr std::array<std::string_view, 2> kNames{"sine", "square"};
};
template <>
struct Names<Pattern> {
    static constexpr std::array<std::string_view, 2> kNames{"continuous", "temporal-3"};
};

inline constexpr Range kAudibleRangeHz{20, 20000};
inline constexpr Range kAlarmLevelRangeDb{0, 160};

struct Tone {
    double tone_hz = 3100;
    Wave wave = Wave::Sine;
    Pattern pattern = Pattern::Continuous;
    std::optional<double> sweep_to_hz{};
    std::vector<Unread> unread{};
    bool operator==(const Tone&) const = default;
};

template <>
struct Table<Tone> {
    static constexpr std::string_view kKind = "tone";
    static constexpr auto kFields =
        fieldRows(field(&Tone::tone_hz, {.key = "tone_hz",
                                         .label = "Frequency",
                                         .unit = "Hz",
                                         .range = kAudibleRangeHz,
                                         .required = true,
                                         .help = "The fundamental."}),
                  field(&Tone::wave, {.key = "wave", .label = "Wave", .help = "A square wave adds the odd harmonics."}),
                  field(&Tone::pattern,
                        {.key = "pattern",
                         .label = "Pattern",
                         .help = "Levels are taken while the signal is on, so the pattern does not change them."}),
                  field(&Tone::sweep_to_hz, {.key = "sweep_to_hz",
                                             .label = "Sweeps to",
                                             .unit = "Hz",
                                             .range = kAudibleRangeHz,
                                             .help = "The frequency rises or falls evenly to this, twice a second."}));
};

/// A recording. The path is absolute in memory and relative in a file, so it survives Save As and undo.
struct SoundFile {
    std::string path{};
    bool operator==(const SoundFile&) const = default;
};

using Sound = std::variant<Tone, SoundFile>;

enum class RatedAt { OneMetre, ThreeMetres, TenFeet };
enum class TestRoom { Anechoic, Reverberant };

template <>
struct Names<RatedAt> {
    static constexpr std::array<std::string_view, 3> kNames{"1m", "3m", "10ft"};
};
template <>
struct Names<TestRoom> {
    static constexpr std::array<std::string_view, 2> kNames{"anechoic", "reverberant"};
};

/// A level as a datasheet gives it.
struct Rating {
    double level_dba = 85;
    RatedAt at = RatedAt::OneMetre;
    TestRoom room = TestRoom::Anechoic;
    std::vector<Unread> unread{};
    bool operator==(const Rating&) const = default;
};

template <>
struct Table<Rating> {
    static constexpr std::string_view kKind = "rating";
    static constexpr auto kFields = fieldRows(
        field(&Rating::level_dba, {.key = "level_dba",
                                   .label = "Level",
                                   .unit = "dBA",
                                   .range = kAlarmLevelRangeDb,
                                   .required = true,
                                   .help = "At the voltage that the device will have. Take the figure for a continuous "
                                           "tone: that for a pattern may average in the pauses."}),
        field(&Rating::at,
              {.key = "at", .label = "Rated at", .required = true, .help = "The distance that the datasheet names."}),
        field(&Rating::room, {.key = "room",
                              .label = "Test room",
                              .help = "An anechoic figure is taken as the level on axis, and a reverberant one as the "
                                      "mean over all directions."}));
};

inline constexpr FieldInfo kDirectivityField{
    .key = "directivity_db",
    .label = "Directivity",
    .unit = "dB",
    .range = {-60, 20},
    .help =
        "The level relative to the axis at even steps from 0° to 180° off it, for a device that is aimed. Without it, "
        "that of a small wall sounder."};
inline constexpr FieldInfo kStrobeField{.key = "strobe_cd",
                                        .label = "Strobe",
                                        .unit = "cd",
                                        .range = {1, 10000},
                                        .help = "The effective intensity of its strobe."};
inline constexpr FieldInfo kShakerField{
    .key = "shaker", .label = "Bed shaker", .help = "It shakes a bed. It reaches sleepers in its room within 1.5 m."};

/// An alarm that is this near to a wall is taken to be fixed to it.
inline constexpr double kWallMountReachM = 0.3;

struct Alarm {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double height_m = 2.3;
    std::optional<double> level_dba{};
    std::optional<double> level_db{};
    Sound sound{};
    double start_s = 0;
    std::optional<Rating> rating{};
    std::optional<double> facing_deg{};
    std::optional<double> tilt_deg{};
    std::vector<double> directivity_db{};
    std::optional<double> strobe_cd{};
    bool shaker = false;
    std::vector<Unread> unread{};
    bool operator==(const Alarm&) const = default;

    bool isSounder() const { return level_dba || level_db || rating; }
    bool isAimed() const { return facing_deg || tilt_deg; }
};

template <>
struct Table<Alarm> {
    static constexpr std::string_view kKind = "alarm";
    static constexpr auto kFields = fieldRows(
        field(&Alarm::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among alarms."}),
        field(&Alarm::storey, {.key = "storey", .label = "Storey", .help = "May be left out where there is only one."}),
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
        field(&Alarm::level_dba,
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
        field(&Alarm::sound,
              {.key = "sound",
               .label = "Sound",
               .help = "A recording, whose own volume does not matter, or a tone. Without it, a 3100 Hz sine."}),
        field(&Alarm::start_s, {.key = "start_s",
                                .label = "Starts at",
                                .unit = "s",
                                .range = kTimeRangeS,
                                .help = "When it begins to sound."}),
        field(&Alarm::rating, {.key = "rating", .label = "Rating", .help = "The level as the datasheet gives it."}),
        field(&Alarm::facing_deg, {.key = "facing_deg",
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
        field(&Alarm::directivity_db, kDirectivityField), field(&Alarm::strobe_cd, kStrobeField),
        field(&Alarm::shaker, kShakerField));
};

}  // namespace earshot
