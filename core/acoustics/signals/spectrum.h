#pragma once

#include <vector>

#include "core/acoustics/signals/thirds.h"
#include "core/project/objects/alarm.h"

namespace earshot {

struct SpectralLine {
    double frequency_hz = 0;
    /// Its part of the sound's energy.
    double share = 0;
};

/// A sound while it is on, in rising frequency. The shares add up to one, so it says nothing of level.
using Spectrum = std::vector<SpectralLine>;

Spectrum spectrumOf(const Tone& tone);

/// A sound as it is heard over time.
struct Signal {
    Spectrum spectrum{};
    /// Missing for a recording that is pulsed in some other way.
    std::optional<Pattern> pattern{};
    /// Missing for a recording, of which it is not known.
    std::optional<bool> sweeps{};
};

Signal signalOf(const Tone& tone);

/// Whether a listener would take two signals for the same: they have one pattern, both sweep or neither does, and their
/// pitches are within a third of an octave. The last figure is an assumption.
bool areSimilar(const Signal& a, const Signal& b);

/// Scales the shares to add up to one.
Spectrum normalised(Spectrum spectrum);

/// The A-weighting of IEC 61672-1, at one frequency and for a whole sound.
double aWeightingDb(double frequency_hz);
double aWeightingDb(const Spectrum& spectrum);

/// The share of the energy in each band.
Thirds thirdsOf(const Spectrum& spectrum);

/// The share of the energy within a range of frequencies.
double shareWithin(const Spectrum& spectrum, Range frequencies_hz);

}  // namespace earshot
