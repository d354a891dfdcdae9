#pragma once

#include "core/acoustics/hearing/audiogram.h"
#include "core/acoustics/signals/recording.h"

namespace earshot {

/// A signal, and the energy in each band that it has at the ear while it is on.
struct Voice {
    Recording signal{};
    Thirds bands{};
};

/// Two cycles of a tone's pattern.
Recording recordingOf(const Tone& tone);

/// Eight seconds of sound, and the level of a sine that would just fill its scale.
struct Audition {
    Recording recording{};
    double full_scale_db = 0;
};

/// The voices over the noise, each band turned down by the listener's loss. The scale is set for a young ear at the
/// same place, so a loss is heard as a loss.
Audition auditionOf(std::span<const Voice> voices, const Noise& noise, const Audiogram& audiogram);

}  // namespace earshot
