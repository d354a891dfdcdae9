#pragma once

#include <cmath>

#include "core/geometry/vector.h"
#include "core/project/schema/field.h"

namespace earshot {

/// Wide enough for any national survey grid.
inline constexpr Range kCoordinateRangeM{-1e8, 1e8};
inline constexpr Range kElevationRangeM{-1000, 10000};
inline constexpr Range kTimeRangeS{0, 86400};
inline constexpr Range kNoiseRangeDba{0, 140};
/// How far from the first room anything may lie.
inline constexpr double kGreatestExtentM = 20000;
inline constexpr int kMostPeople = 1000000;

inline bool isInRange(Vec2 point) {
    return kCoordinateRangeM.holds(point.x) && kCoordinateRangeM.holds(point.y);
}

}  // namespace earshot
