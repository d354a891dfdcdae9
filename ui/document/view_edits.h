#pragma once

#include "ui/document/document.h"

namespace earshot {

/// Adds an alarm like the selected one, or else the last, and selects it. `at` is in the scene's coordinates.
void addAlarm(Document& document, Index storey, Vec2 at);

}  // namespace earshot
