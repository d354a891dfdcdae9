#pragma once

#include "core/acoustics/hearing/paper_hearing.h"
#include "core/base/random.h"
#include "core/occupants/population/personality.h"
#include "core/project/scene.h"

namespace earshot {

/// What a person is like. Each trait comes from a fixed quantile of that person, so editing a group's distribution
/// changes the same people smoothly.
struct Traits {
    Index group = kNone;
    Listener listener{};
    HearingClass hearing = HearingClass::Normal;
    bool asleep = false;
    bool knows_from_start = false;
    double speed_mps = 0;
    /// Along the slope.
    double up_stairs_mps = 0;
    double down_stairs_mps = 0;
    double pre_movement_s = 0;
    /// The dose of carbon monoxide that incapacitates them.
    double co_tolerance = 1;
    Senses senses{};
    /// The share of people who are woken more easily: by sound, and by a shaker or a strobe.
    double depth_of_sleep = 0.5;
    double depth_for_devices = 0.5;
    Temper temper{};
    /// Their group's, or else that of their disposition.
    Role role = Role::Independent;
    bool tries_lift = false;
    /// Counts within the group.
    Index number = 0;
    /// For the draws that they make during a run.
    KeyedRandom random{};
    bool operator==(const Traits&) const = default;
};

/// `number` counts within the group. Starting in the room of the fire bears only on a sleeper's default pre-movement.
Traits drawTraits(const Scene& scene, Index group, Index number, bool is_in_fire_room);

}  // namespace earshot
