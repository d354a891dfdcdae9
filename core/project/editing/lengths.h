#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/unit_system.h"
#include "core/geometry/vector.h"

namespace earshot {

inline constexpr double kFootM = 0.3048;
inline constexpr double kInchM = 0.0254;

/// Formats a length, as in 3.25 m or 10' 8".
std::string lengthText(double length_m, UnitSystem unit);
/// Formats an area in square metres or square feet.
std::string areaText(double area_m2, UnitSystem unit);

/// Parses a number with a decimal point or a decimal comma, in any locale. Returns nothing for ambiguous text such as
/// 1,200.
std::optional<double> parseTypedNumber(std::string text);

/// Parses a length such as 3.5, 900 mm, 12 ft, 12' 6" or 6 1/2 in, and returns metres. A bare number is in `unit`.
std::optional<double> parseLength(std::string_view text, UnitSystem unit);

/// Rounds a length to a tenth of a millimetre, which represents any whole number of inches exactly.
double roundedLength(double length_m);
/// Rounds both coordinates to a tenth of a millimetre.
Vec2 roundedLength(Vec2 point);

}  // namespace earshot
