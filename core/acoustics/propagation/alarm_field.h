#pragma once

#include "core/acoustics/propagation/emitter.h"

namespace earshot {

// Energies are relative to that of the alarm in a free field, on its axis, at 1 m. Powers are that times an area.

/// How many rays a field is traced with.
enum class Detail {
    /// Enough to compare places for an alarm, and only where it is loud.
    Sketch,
    /// Quick enough to follow a drag.
    Draft,
    Full
};

struct Inflow {
    Index passage = kNone;
    Octaves power_m2{};
};

/// One alarm's sound in one space, apart from what comes straight from the alarm.
struct SpaceField {
    Index space = kNone;
    /// By bin of the space's grid: energy times volume. Empty if no ray was traced there.
    std::vector<Octaves> bins_m3{};
    /// Sound that was too faint to trace, which is the same all over the space.
    Octaves faint{};
    Octaves mean{};
    /// Only openings lie between this space and the alarm, so some of it may be in view of the alarm.
    bool is_open_to_alarm = false;
    std::vector<Inflow> inflows{};
};

/// One alarm's sound throughout the building, for any level, tone and listener.
struct AlarmField {
    Emitter emitter{};
    OpenDoors doors{};
    Detail detail = Detail::Full;
    /// Those that it reaches, in order.
    std::vector<SpaceField> spaces{};

    /// Null where it does not reach.
    const SpaceField* in(Index space) const;
};

/// A point with what it takes to read any field there.
struct Ear {
    AirPoint place{};
    Stencil stencil{};
};

Ear earAt(const Enclosure& enclosure, const AirPoint& place);

/// What reaches an ear straight from the alarm, if it is in view. `here` is the field in the ear's space.
Octaves directSound(const Enclosure& enclosure, const AlarmField& field, const SpaceField& here, const Ear& ear);
/// What reaches it after a reflection, or through a wall, a slab or a shut door.
Octaves indirectSound(const SpaceField& here, const Ear& ear);

inline Octaves totalSound(const Enclosure& enclosure, const AlarmField& field, const SpaceField& here, const Ear& ear) {
    return directSound(enclosure, field, here, ear) + indirectSound(here, ear);
}

}  // namespace earshot
