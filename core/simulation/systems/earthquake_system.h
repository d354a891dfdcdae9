#pragma once

#include "core/simulation/state.h"

// What earthquakes, triggers and jumps do to a run, and the injuries that come of them. All of it is serial.

namespace earshot {

/// How far triggers have moved an obstacle by a tick.
Vec2 shiftOf(const Scene& scene, const Obstacle& obstacle, std::span<const Firing> firings, Tick tick);

/// Injures a person, and incapacitates them if that was too much.
void injure(const World& world, State& state, Index person, double harm, Blow blow);

/// Ends a person's part in the run if their injuries and their FED leave them no life.
void incapacitateIfOvercome(const World& world, State& state, Index person);

/// Lays the first terrain, with the loose obstacles where they are drawn.
void layFirstTerrain(const World& world, State& state);

/// The earthquake system: the damage that is due, and the jumps -> jammed doors, debris on the floor, and injuries.
void applyDamage(const World& world, State& state);

/// The trigger system: bodies in a trigger's outline -> moved obstacles, freed doors, and the detection.
void fireTriggers(const World& world, State& state);

/// Takes a person over a railing. False if there is nowhere to go beyond it.
bool leap(const World& world, State& state, Index person, Index railing);

/// The newest terrain that a person knows of, once they have looked about them.
Index terrainKnownTo(const State& state, Index person);

}  // namespace earshot
