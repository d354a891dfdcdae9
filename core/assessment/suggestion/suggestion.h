#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/coverage/signal_check.h"

namespace earshot {

/// The allowed design margin above the levels that the rules require.
inline constexpr Range kDesignMarginRangeDb{0, 20};
inline constexpr double kDefaultDesignMarginDb = 3;

/// What a suggestion aims for.
struct SuggestionAims {
    /// How far above the required levels.
    double spare_db = kDefaultDesignMarginDb;
    /// Whether to seek the least price, and not the fewest devices.
    bool minimises_price = false;
    /// Whether every room is to have its sound from loudspeakers.
    bool uses_loudspeakers = false;
    /// Whether that is so anyway if all of the scene's sound is speech.
    bool keeps_to_speech = true;
};

/// Returns whether a world has loudspeakers, and no other alarm that sounds.
bool isAllSpeech(const World& world);

/// Why no layout of loudspeakers was found for one room, and what would mend that.
struct SpeechAdvice {
    /// Its index among the rooms of the coverage.
    Index room = kNone;
    std::optional<SpeechFault> cause{};
    /// The mid-frequency reverberation time at which the best layout passes, and the absorption that this takes.
    std::optional<double> reverberation_s{};
    std::optional<double> absorption_m2{};
    /// All of that, in sentences.
    std::string text{};
};

/// Devices to add to a scene, and the coverage that results.
struct Suggestion {
    /// The new alarms, with ids that the scene does not use.
    std::vector<Alarm> added{};
    /// The coverage with the new alarms, traced in full detail.
    Coverage coverage{};
    /// Set if the building's signal, which the new devices match, ought to be changed.
    std::optional<SignalAdvice> advice{};
    std::vector<SpeechAdvice> speech_advice{};
};

/// Suggests as few of the rules' devices as it can find that make the rooms pass. Where possible it exceeds the
/// required levels by the spare, treats identical rooms alike, and makes no room needlessly loud. It adds nothing for
/// a room that it cannot make pass. `progress` is called with shares from 0 to 1, from any thread. Returns nothing if
/// cancelled. Throws InputError under the direct model, or if the rules name a device that is missing or unusable.
std::optional<Suggestion> suggestAlarms(const World& world, const RuleSet& rules, const SuggestionAims& aims = {},
                                        const TraceOptions& trace_options = {},
                                        const std::function<void(double)>& progress = {});

}  // namespace earshot
