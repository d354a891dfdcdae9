#pragma once

#include <vector>

#include "core/acoustics/signals/spectrum.h"

namespace earshot {

struct Recording {
    double sample_rate_hz = 0;
    Index channels = 1;
    /// Interleaved by channel.
    std::vector<float> samples{};
    /// The step between two stored values, for a format of whole numbers.
    double quantum = 0;
};

/// The alarm in a recording. Its spectrum is measured while it is on, less what is there between its pulses, and is
/// empty if the recording is silent or too short.
Signal signalOf(const Recording& recording);

}  // namespace earshot
