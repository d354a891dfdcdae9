#pragma once

#include "core/assessment/coverage/coverage_requirements.h"

namespace earshot {

/// Returns a warning for each of the scene's meter readings that is below the level required where it was taken. A
/// reading within 0.5 m of a pillow is held to the pillow's level.
Problems shortReadingsOf(const World& world, const CoverageRequirements& requirements);

}  // namespace earshot
