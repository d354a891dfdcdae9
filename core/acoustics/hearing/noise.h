#pragma once

#include "core/acoustics/signals/thirds.h"

namespace earshot {

/// A room's background noise.
struct Noise {
    double level_dba = 0;
    Thirds bands{};
    /// The masked threshold: the least energy in each band that is audible over the noise.
    Thirds masked{};
};

/// Builds a noise spectrum with this A-weighted level. `slope_db` is the change from one octave to the next.
Noise noiseOf(double level_dba, double slope_db);

}  // namespace earshot
