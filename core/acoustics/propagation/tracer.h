#pragma once

#include <optional>
#include <stop_token>

#include "core/acoustics/propagation/alarm_field.h"

namespace earshot {

/// Traces an alarm's sound through the building with energy rays. The same arguments give the same field, bit for bit.
/// Returns nothing if cancelled.
std::optional<AlarmField> traceField(const Enclosure& enclosure, const Emitter& emitter, const OpenDoors& doors,
                                     TraceDetail detail, const std::stop_token& cancelled = {});

}  // namespace earshot
