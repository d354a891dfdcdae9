#pragma once

#include "core/acoustics/signals/thirds.h"

namespace earshot {

/// A room's background noise.
struct Noise {
    double level_dba = 0;
    Thirds bands{};
    /// The faintest sound that it leaves audible in each band.
    Thirds masked{};
};

/// `slope_db` is the change from one octave to the next.
Noise noiseOf(double level_dba, double slope_db);

}  // namespace earshot
