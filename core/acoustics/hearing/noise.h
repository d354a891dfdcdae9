#pragma once

#include "core/acoustics/signals/third_octaves.h"

namespace earshot {

/// A room's background noise.
struct Noise {
    double level_dba = 0;
    ThirdOctaves bands{};
    /// The masked threshold: the least energy in each band that is audible over the noise.
    ThirdOctaves masked{};
};

/// Builds a noise spectrum with this A-weighted level. `slope_db` is the change from one octave to the next.
Noise noiseOf(double level_dba, double slope_db);

}  // namespace earshot
