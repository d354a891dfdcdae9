#pragma once

#include "core/navigation/detour.h"
#include "core/navigation/exit_field.h"

namespace earshot {

/// One person's way to their goal, as the portals that they will pass.
struct Route {
    struct Step {
        /// The cell that is crossed, and the gate that it is left by.
        Index cell = kNone;
        Index gate = kNone;
        Index portal = kNone;
        /// What is left to walk after the gate.
        double beyond_m = 0;
    };
    /// Those that it was found in. They must outlive its use.
    const Ways* ways = nullptr;
    std::vector<Step> steps{};
    /// Where it ends, if not at its last portal.
    std::shared_ptr<const Approach> spot{};
    /// The exit that it ends at, if any.
    Index exit = kNone;
    /// With the tolls.
    double cost_m = 0;

    bool passes(Index portal) const { return std::ranges::count(steps, portal, &Step::portal) > 0; }
};

/// A way through a portal.
struct Passing {
    Index portal = kNone;
    Index from_cell = kNone;
    /// The cost of getting there.
    double after_m = 0;
    /// The part of that which is the walk across `from_cell`.
    double across_m = 0;
};

/// What a route is sought for.
struct Quest {
    /// It ends at any of these spots, or at any portal that `ends_at` accepts. A spot is null where debris has
    /// buried it, and is then left out.
    std::span<const std::shared_ptr<const Approach>> spots{};
    std::function<bool(const Passing&)> ends_at{};
    /// What a portal costs beyond the walk: a queue, or infinity where it cannot be passed. Getting there
    /// later must never be cheaper in all.
    std::function<double(const Passing&)> toll_m{};
    /// If the quest is for an exit, this speeds up the search. No way out may be cheaper than it says.
    const ExitField* bound = nullptr;
    /// The route goes round these. Where there is no room to, it costs `crossing_m` more.
    std::span<const HotSpot> hot_spots{};
    double crossing_m = kInfinity;
};

/// The cheapest route, or null if there is none. The searches of one thread share their memory, so a quest's functions
/// may not call this.
std::shared_ptr<const Route> findRoute(const Ways& ways, const Place& from, const Quest& quest);

}  // namespace earshot
