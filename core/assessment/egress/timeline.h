#pragma once

#include <span>

#include "core/simulation/simulation.h"

namespace earshot {

/// How many occupants had become aware, and how many had left, from this tick until the next entry.
struct Headcount {
    Tick tick = 0;
    Index aware = 0;
    Index out = 0;
    bool operator==(const Headcount&) const = default;
};

/// Returns running totals of a run's events, with an entry at the start and at each tick on which a total changed.
std::vector<Headcount> timelineOf(std::span<const Event> events);

}  // namespace earshot
