#pragma once

#include "core/acoustics/hearing/audition.h"
#include "core/simulation/world.h"

namespace earshot {

/// The alarms that have started, as a listener hears them at a point, over the room's noise. It reads their recordings
/// again. Throws InputError for one that cannot be read, and under the direct model.
Audition listenAt(const World& world, const AirPoint& point, const Listener& listener,
                  Tick since_detection = std::numeric_limits<Tick>::max());

}  // namespace earshot
