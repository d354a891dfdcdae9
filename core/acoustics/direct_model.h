#pragma once

#include <span>

#include "core/acoustics/sounder.h"

// The building's side of the direct model. See docs/hearing.md for why it never gives a pass or a fail.

namespace earshot {

/// The share of a source's energy at 1 m that reaches a point: the inverse square, less each barrier.
double transmission(const Building& building, const OpenDoors& open, const Sounder& source, Vec3 ear);

/// The sum of the sounders that have started by `tick`.
SoundEnergy soundAt(const Building& building, const OpenDoors& open, std::span<const Sounder> sounders, Vec3 ear,
                    Tick tick = kAllSounding);

}  // namespace earshot
