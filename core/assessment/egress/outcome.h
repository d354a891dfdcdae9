#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

/// Where a person stands at the end: out, or the reason why not.
enum class Outcome {
    Out,
    Unaware,
    Asleep,
    Waiting,
    NoRoute,
    StillMoving,
    AwaitingHelp,
    Investigating,
    CarryingOn,
    Incapacitated
};

template <>
struct Names<Outcome> {
    static constexpr std::array<std::string_view, 10> kNames{
        "out",          "unaware",       "asleep",        "waiting",     "no_route",
        "still_moving", "awaiting_help", "investigating", "carrying_on", "incapacitated"};
};

inline constexpr std::array kReasonsInside{Outcome::Unaware,       Outcome::Asleep,      Outcome::Waiting,
                                           Outcome::NoRoute,       Outcome::StillMoving, Outcome::AwaitingHelp,
                                           Outcome::Investigating, Outcome::CarryingOn,  Outcome::Incapacitated};

/// People, by Outcome.
using OutcomeCounts = std::array<Index, Names<Outcome>::kNames.size()>;

/// A mean number of people, in which somebody never shows as nobody.
std::string peopleText(double mean);
/// Why people remain inside, as in "3 unaware, 1 with no route". Casualties are left out, since they are always given
/// apart. With more than one run, the figures are means.
std::string reasonsText(const OutcomeCounts& outcomes, Index runs = 1);

/// By person. Having no route is judged by the doors and debris as they are, whatever the person believes.
std::vector<Outcome> outcomesOf(const World& world, const State& state);

/// The parts of one person's time, which add up to the moment that they were out. Someone who learned before the alarms
/// started has only as much of the first two as had passed. A part that has not ended is missing,
/// or infinite for those two.
struct TimeParts {
    double detection_s = 0;
    double alarm_delay_s = 0;
    /// From the start of the alarms until they knew.
    std::optional<double> noticing_s{};
    std::optional<double> pre_movement_s{};
    std::optional<double> travel_s{};
    bool operator==(const TimeParts&) const = default;
};
TimeParts timePartsOf(const Settings& settings, const Detection& detection, const Mind& mind);

struct RunSummary {
    Index people = 0;
    /// They add up to `people`.
    OutcomeCounts outcomes{};
    /// By Sense.
    std::array<Index, Names<Sense>::kNames.size()> first_cues{};
    std::optional<double> last_out_s{};
    /// Those of the last person out.
    std::optional<TimeParts> last_out_parts{};
    /// Those who have reached a safe zone, and when the last did.
    Index safe = 0;
    std::optional<double> last_safe_s{};
    double simulated_s = 0;
    std::uint64_t seed = 0;
    std::uint64_t state_hash = 0;
    bool exploratory = false;

    Index count(Outcome outcome) const { return outcomes[static_cast<Index>(outcome)]; }
    Index count(Sense sense) const { return first_cues[static_cast<Index>(sense)]; }
    /// Everyone who is not out; and those of them who are not incapacitated.
    Index inside() const { return people - count(Outcome::Out); }
    Index remaining() const { return inside() - count(Outcome::Incapacitated); }
    /// Nothing while anyone is inside: a time limit is never an egress time.
    std::optional<double> egressS() const {
        return inside() == 0 ? std::optional(last_out_s.value_or(0)) : std::nullopt;
    }
    bool operator==(const RunSummary&) const = default;
};

RunSummary summarise(const World& world, const State& state);

/// "with no route"
std::string_view outcomePhrase(Outcome outcome);
/// "by the alarm"
std::string_view firstCuePhrase(Sense sense);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

}  // namespace earshot
