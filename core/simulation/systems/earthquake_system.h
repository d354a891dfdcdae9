#pragma once

#include "core/simulation/state.h"

// The effects of earthquakes, triggers and jumps on a run, and the injuries that result. None of it runs in parallel.

namespace earshot {

/// Returns how far triggers have moved an obstacle by a tick.
Vec2 shiftOf(const Scene& scene, const Obstacle& obstacle, std::span<const TriggerActivation> activations, Tick tick);

/// Takes the fraction `harm` from an occupant's health, and incapacitates them if none is left.
void injure(const World& world, State& state, Index person, double harm, InjuryCause injury_cause);

/// Incapacitates an occupant who is still inside if their injuries and FED leave them no health.
void incapacitateIfOvercome(const World& world, State& state, Index person);

/// Builds the first floor layout, with the movable obstacles where they are drawn.
void buildFirstFloorLayout(const World& world, State& state);

/// Jams the doors and drops the debris that are due on this tick, and carries out the pending jumps.
void applyDamage(const World& world, State& state);

/// Activates the triggers that occupants have entered, which may move obstacles, unlock doors and raise the alarm.
void activateTriggers(const World& world, State& state);

/// Moves an occupant over a railing, and injures them if they fall. Returns false if there is nowhere to land.
bool crossRailing(const World& world, State& state, Index person, Index railing);

/// Returns the index of the newest floor layout that an occupant knows of, counting any change that they can see now.
Index floorLayoutKnownTo(const State& state, Index person);

}  // namespace earshot
