#pragma once

#include <map>

#include "core/acoustics/propagation/alarm_field.h"

namespace earshot {

/// One alarm's field while it is being worked out. Private to this folder.
struct FieldDraft {
    /// By space.
    std::map<Index, SpaceField> spaces{};
    /// By passage.
    std::vector<Octaves> flows_m2{};
    /// By space: power that came in too faint to trace, and is not yet spread.
    std::map<Index, Octaves> faint_m2{};
};

/// Scales each octave roughly as the ear does, to say which sound matters most.
inline Octaves byImportance(const Octaves& sound) {
    static const Octaves weights =
        Octaves::from([](Index octave) { return std::array{0.025, 0.14, 1.0}[std::min<Index>(octave, 2)]; });
    return sound * weights;
}

/// Spreads the faint sound from room to room as a diffuse field, until its energy is below `faintest`.
void spreadFaintSound(const Enclosure& enclosure, const OpenDoors& doors, double faintest, FieldDraft& draft);

}  // namespace earshot
