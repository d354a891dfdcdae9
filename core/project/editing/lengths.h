#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry/vector.h"

namespace earshot {

/// How lengths are shown and typed. A scene always holds metres.
enum class LengthUnit { Metres, Feet };

inline constexpr double kFootM = 0.3048;
inline constexpr double kInchM = 0.0254;

/// 3.25 m, or 10' 8"
std::string lengthText(double length_m, LengthUnit unit);
std::string areaText(double area_m2, LengthUnit unit);

/// With a decimal point or comma, in any locale. Nothing for 1,200, which could be either of two numbers.
std::optional<double> parseTypedNumber(std::string text);

/// Metres from text such as 3.5, 900 mm, 12 ft, 12' 6" or 6 1/2 in. A bare number is in `unit`.
std::optional<double> parseLength(std::string_view text, LengthUnit unit);

/// To a tenth of a millimetre, which holds any whole number of inches.
double tidy(double length_m);
Vec2 tidy(Vec2 point);

}  // namespace earshot
