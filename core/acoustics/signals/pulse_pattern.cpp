#include "core/acoustics/signals/pulse_pattern.h"

namespace earshot {
namespace {

// ISO 8201 has three pulses of 0.5 s that start 1 s apart, and the next three 2 s after the last, all within 10%. The
// frames of the analysis add a little to that, and the room's reverberation lengthens each pulse.
constexpr Range kPulseS{0.25, 0.8};
constexpr Range kWithinGroupS{0.85, 1.15};
constexpr Range kBetweenGroupsS{1.75, 2.25};
constexpr Index kPulsesInGroup = 3;

/// `phase` is the position of the first pulse within its group.
bool fitsTemporal3(std::span<const Range> pulses_s, Index phase) {
    for (Index i = 0; i + 1 < pulses_s.size(); ++i) {
        const bool ends_group = (phase + i + 1) % kPulsesInGroup == 0;
        if (!(ends_group ? kBetweenGroupsS : kWithinGroupS).holds(pulses_s[i + 1].least - pulses_s[i].least)) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<Pattern> patternOf(std::span<const Range> pulses_s, double length_s) {
    if (pulses_s.size() <= 1) {
        return Pattern::Continuous;
    }
    const auto is_whole = [](Range pulse_s) { return kPulseS.holds(pulse_s.most - pulse_s.least); };
    // The recording may start or end in the middle of a pulse.
    if (pulses_s.size() > kPulsesInGroup && !is_whole(pulses_s.front())) {
        pulses_s = pulses_s.subspan(1);
    }
    if (pulses_s.size() > kPulsesInGroup && !is_whole(pulses_s.back())) {
        pulses_s = pulses_s.first(pulses_s.size() - 1);
    }
    if (pulses_s.size() < kPulsesInGroup || !std::ranges::all_of(pulses_s, is_whole)) {
        return std::nullopt;
    }
    // A single group must show its pause, or it could be part of an even beat.
    const bool fits = pulses_s.size() == kPulsesInGroup
                          ? fitsTemporal3(pulses_s, 0) && length_s - (pulses_s.back().least - pulses_s.front().least) >
                                                              kWithinGroupS.most + kPulseS.least
                          : fitsTemporal3(pulses_s, 0) || fitsTemporal3(pulses_s, 1) || fitsTemporal3(pulses_s, 2);
    return fits ? std::optional(Pattern::Temporal3) : std::nullopt;
}

}  // namespace earshot
