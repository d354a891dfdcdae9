#pragma once

#include <span>

#include "core/project/objects/alarm.h"

namespace earshot {

/// The pattern of a recording of this length, from the times at which it is on, in rising order. Nothing if it is
/// neither continuous nor temporal-3.
std::optional<Pattern> patternOf(std::span<const Range> pulses_s, double length_s);

}  // namespace earshot
