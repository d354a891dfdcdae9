#pragma once

#include <filesystem>
#include <functional>

#include "core/acoustics/signals/recording.h"

namespace earshot::test {

/// A sample for each time in seconds.
using Waveform = std::function<double(double)>;

Waveform sine(double frequency_hz, double amplitude);
/// Three half-second pulses in each four seconds, with hard edges.
Waveform temporalThree(Waveform signal);

Recording record(const Waveform& signal, double duration_s, double sample_rate_hz = 44100, Index channels = 1);

enum class SoundFormat { Wav8, Wav16, Wav24, WavFloat, Flac, Aiff, Ogg };

/// Writes to the scratch folder.
std::filesystem::path writeSound(std::string_view name, const Recording& recording,
                                 SoundFormat format = SoundFormat::Wav16);

}  // namespace earshot::test
