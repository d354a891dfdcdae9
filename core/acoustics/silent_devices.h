#pragma once

#include "core/acoustics/soundscape.h"
#include "core/acoustics/strobe_coverage.h"

namespace earshot {

// Strobes and bed shakers. They reach only their own room.

/// Whether any active strobe covers the point.
bool isStrobeSeen(const Soundscape& soundscape, const AirPoint& point, bool is_asleep,
                  const ActiveAlarms& active_alarms = {});

/// Whether an active bed shaker is in the pillow's room and within 1.5 m of it in plan.
bool isShakerFelt(const Soundscape& soundscape, const AirPoint& pillow, const ActiveAlarms& active_alarms = {});

}  // namespace earshot
