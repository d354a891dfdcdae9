#pragma once

#include "core/project/scene.h"

namespace earshot {

/// The part of checkScene() for senses, beliefs, the decision tree and what starts the alarms.
void checkPerception(const Scene& scene, Problems& problems);

/// Reports each cue of an event kind that is given twice or has a reversed intensity range.
void checkEventKind(const EventKind& kind, const Subject& subject, Problems& problems);

}  // namespace earshot
