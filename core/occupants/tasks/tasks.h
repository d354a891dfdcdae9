#pragma once

#include "core/earthquake/damage_layout.h"
#include "core/navigation/places.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Someone has reached the railing that they mean to jump.
struct Jump {
    Index person = kNone;
    Index railing = kNone;
};

/// What tasks see of a run, and the parts of it that they may change.
struct TaskContext {
    const Scene& scene;
    /// As it can be walked now.
    const Building& building;
    const Places& places;
    std::span<const PlacedRailing> railings;
    std::span<const Traits> traits;
    /// By group.
    std::span<const Brief> briefs;
    People& people;
    /// A task adds to these, and the next tick carries them out.
    std::vector<Jump>& jumps;
    /// Whom the user walks, in a drill.
    Index player = kNone;
    Tick tick = 0;
};

/// Advances a person's stack of tasks, and sets their intent.
///
/// What they have decided, their duties and their impulses choose the task at the bottom of the stack. Each task then
/// starts others, and learns whether they succeeded, failed or were interrupted. Tasks act on other people, so this
/// never runs in parallel.
void advanceTasks(const TaskContext& context, Index person);

}  // namespace earshot
