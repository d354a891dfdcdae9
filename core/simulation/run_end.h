#pragma once

#include "core/simulation/state.h"

namespace earshot {

/// How far the smoke is followed once a run has ended at a tick: far enough to show the required margin, and for half
/// an hour of the fire at least. It is never followed past a time limit that the scene sets, or past the end of FDS
/// results.
Tick smokeHorizonOf(const World& world, Tick ended);

/// Which occupants could reach an exit, by the doors and the debris as they are now, whatever they believe.
class RouteCheck {
public:
    RouteCheck(const World& world, const State& state);

    /// Stairs count as a route, for wheelchair users too.
    bool hasRoute(Index person);

private:
    const World& world_;
    const State& state_;
    BakeCache fields_;
    std::vector<std::shared_ptr<const ExitField>> by_group_;
};

/// Finds when nothing more can change in a run that still has people inside. Call it after each step. It looks once a
/// minute, and sets `state.is_steady`. An empty building is steady once its smoke has been followed as far as it would
/// be after a run.
void checkForSteadyState(const World& world, State& state);

}  // namespace earshot
