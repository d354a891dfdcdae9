#pragma once

#include <variant>

#include "core/project/limits.h"
#include "core/project/objects/alarm_system/loudspeaker.h"

namespace earshot {

/// The waveform of a synthesised tone.
enum class Wave { Sine, Square };
/// The timing of an alarm signal: steady, or the three-pulse evacuation pattern.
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
inline constexpr Range kDirectivityRangeDb{-60, 20};

/// A synthesised alarm signal.
struct Tone {
    double tone_hz = 3100;
    Wave wave = Wave::Sine;
    Pattern pattern = Pattern::Continuous;
    std::optional<double> sweep_to_hz{};
    std::vector<Unread> unread{};
    bool operator==(const Tone&) const = default;
    static const ValueType& schema();
};

/// The path of a recording. It is absolute in memory and relative in a file, so it survives Save As and undo.
struct SoundFile {
    static constexpr std::string_view kDescription = "a recording";
    std::string path{};
    bool operator==(const SoundFile&) const = default;
};

/// The voice in which a message's text is spoken.
enum class Voice : std::uint8_t { Male, Female };
/// What a message tells those who understand it to do.
enum class Instruction : std::uint8_t { Leave, Wait };

template <>
struct Names<Voice> {
    static constexpr std::array<std::string_view, 2> kNames{"male", "female"};
};
template <>
struct Names<Instruction> {
    static constexpr std::array<std::string_view, 2> kNames{"leave", "wait"};
};

inline constexpr Range kDelayRangeMs{0, 5000};

/// A spoken message.
struct Speech {
    Voice voice = Voice::Male;
    Instruction instruction = Instruction::Leave;
    std::string exit{};
    std::string text{};
    std::optional<SoundFile> recording{};
    std::optional<Tone> attention_tone{};
    std::vector<Unread> unread{};
    bool operator==(const Speech&) const = default;
    static const ValueType& schema();
};

/// The signal of an alarm: a tone, a recording of one, or speech.
using Sound = std::variant<Tone, SoundFile, Speech>;

/// The distance at which a datasheet states a sounder's level.
enum class RatedAt { OneMetre, ThreeMetres, TenFeet };
/// The kind of room in which a sounder's level was measured.
enum class TestRoom { Anechoic, Reverberant };

template <>
struct Names<RatedAt> {
    static constexpr std::array<std::string_view, 3> kNames{"1m", "3m", "10ft"};
};
template <>
struct Names<TestRoom> {
    static constexpr std::array<std::string_view, 2> kNames{"anechoic", "reverberant"};
};

/// A sounder's sound pressure level as its datasheet states it.
struct Rating {
    double level_dba = 85;
    RatedAt at = RatedAt::OneMetre;
    TestRoom room = TestRoom::Anechoic;
    std::vector<Unread> unread{};
    bool operator==(const Rating&) const = default;
    static const ValueType& schema();
};

/// An alarm that is this near to a wall is taken to be fixed to it.
inline constexpr double kWallMountReachM = 0.3;

/// The least voltage of a regulated 24 V appliance.
inline constexpr double kDefaultMinimumV = 16;

/// An alarm device, which is any combination of a sounder or a loudspeaker, a strobe and a bed shaker. If it refers to
/// a product, the figures that it leaves out come from that: see fittedAlarm().
struct Alarm {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double height_m = 2.3;
    std::string product{};
    std::string tone{};
    std::string volume{};
    std::optional<double> level_dba{};
    std::optional<double> level_db{};
    std::optional<Sound> sound{};
    double start_s = 0;
    std::optional<Rating> rating{};
    std::optional<double> facing_deg{};
    std::optional<double> tilt_deg{};
    std::vector<double> directivity_db{};
    std::optional<double> strobe_cd{};
    std::string coverage_volume{};
    bool shaker = false;
    std::optional<double> alarm_ma{};
    std::optional<double> min_v{};
    std::optional<Loudspeaker> loudspeaker{};
    std::optional<double> tap_w{};
    double delay_ms = 0;
    std::string tag{};
    std::vector<Unread> unread{};
    bool operator==(const Alarm&) const = default;
    static const ValueType& schema();

    /// Whether the alarm makes a sound, which it does if it has a level in any form.
    bool isSounder() const { return hasStatedLevel() || (loudspeaker && loudspeaker->hasSensitivity()); }
    /// Whether it gives its level itself, and not by a loudspeaker's sensitivity.
    bool hasStatedLevel() const { return level_dba || level_db || rating; }
    /// Its message, or null unless its sound is speech.
    const Speech* speech() const {
        static const Speech usual;
        if (sound) {
            return std::get_if<Speech>(&*sound);
        }
        return loudspeaker ? &usual : nullptr;
    }
    /// The power that it draws from a loudspeaker line, or nothing if it is not for one.
    std::optional<double> tapW() const { return tap_w || !loudspeaker ? tap_w : loudspeaker->lowestTapW(); }
    /// Whether the alarm has a strobe, rated in either way.
    bool hasStrobe() const { return strobe_cd.value_or(0) > 0 || !coverage_volume.empty(); }
    /// Whether the alarm sounds, flashes or shakes.
    bool hasOutput() const { return isSounder() || hasStrobe() || shaker; }
    /// The alarm's sound, or if it gives none, speech from a loudspeaker and otherwise the default tone.
    Sound soundOrDefault() const;
    /// Whether the alarm has an explicit direction.
    bool isAimed() const { return facing_deg || tilt_deg; }
};

}  // namespace earshot
