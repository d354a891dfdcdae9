#pragma once

#include <algorithm>
#include <cmath>

#include "core/project/objects/alarm.h"

namespace earshot {

// How Earshot fixes the devices that it places, whether by hand, from an import or as a suggestion.

/// How far a device stands off its wall or ceiling.
inline constexpr double kOffWallM = 0.05;

/// The usual height, which suits a strobe too, or 0.15 m under a ceiling that is too low for it.
inline double wallMountHeightM(double ceiling_m) {
    constexpr double kBelowCeilingM = 0.15;
    return std::min(Alarm{}.height_m, ceiling_m - kBelowCeilingM);
}

/// In whole degrees from 0.
inline double facingDegOf(Vec2 direction) {
    return std::fmod(std::round(toDegrees(std::atan2(direction.y, direction.x))) + 360, 360);
}

}  // namespace earshot
