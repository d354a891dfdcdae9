#pragma once

#include "core/simulation/state.h"
#include "core/simulation/world.h"

// What debris, triggers and jumps do to a run. All of it is serial.

namespace earshot {

/// How far triggers have moved an obstacle by a tick.
Vec2 shiftOf(const Scene& scene, const Obstacle& obstacle, std::span<const Firing> firings, Tick tick);

/// Takes life from a person, and adds to the state's strikes.
void strike(State& state, Index person, double harm, Blow blow);

/// Lays the first terrain, with the loose obstacles where they are drawn.
void layFirstTerrain(const World& world, State& state);

/// Drops the debris of this tick.
void dropDebris(const World& world, State& state);

/// Sets off the triggers that people are in. True if any acted.
bool fireTriggers(const World& world, State& state);

/// Takes a person over a railing. False if there is nowhere to go beyond it.
bool leap(const World& world, State& state, Index person, Index railing);

/// The newest terrain that a person knows of, once they have looked about them.
Index terrainKnownTo(const State& state, Index person);

}  // namespace earshot
