#pragma once

#include "ui/document/document.h"

namespace earshot {

/// Adds a copy of the selected alarm, or else of the last one, and selects it. `at` is in scene coordinates.
void addAlarm(Document& document, Index storey, Vec2 at);

}  // namespace earshot
