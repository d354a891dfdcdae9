#pragma once

#include <span>

#include "core/acoustics/direct_model.h"
#include "core/acoustics/soundscape.h"
#include "core/occupants/perception/cue.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Under the direct model: the alarm, if the sounders that have started by `tick` are above this listener's threshold
/// here.
Cue listenForAlarms(const Building& building, const OpenDoors& open, std::span<const Sounder> sounders,
                    const Place& place, const Listener& listener, Tick tick);

/// Under the rooms model: the sound if they hear it, or wake to it; or else a shaker or a strobe.
Cue noticeAlarms(const Building& building, const Soundscape& soundscape, const Place& place, const Traits& traits,
                 const ActiveAlarms& active_alarms);

}  // namespace earshot
