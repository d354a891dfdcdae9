#pragma once

#include "core/project/scene.h"

namespace earshot::test {

/// Three bedrooms off a corridor with an exit and a 3.1 kHz alarm. Six sleepers lie in them, of whom some seeds leave
/// one or more asleep. A run takes a few milliseconds.
Scene smallHostel();
/// A name that would do harm, or change, if a shell, a spreadsheet or a renderer took it for code.
inline constexpr std::string_view kAwkwardName = "=1+1 <b>R&D</b> 'a' \"b\" $(touch x) `y` %1 %a ^J \\P é";

}  // namespace earshot::test
