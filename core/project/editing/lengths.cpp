#include "core/project/editing/lengths.h"

#include <regex>

#include <fmt/core.h>

#include "core/base/letter_case.h"
#include "core/base/numbers.h"
#include "core/base/trimmed.h"

namespace earshot {

std::string lengthText(double length_m, UnitSystem unit) {
    if (unit == UnitSystem::Metric) {
        return fmt::format("{} m", std::round(length_m * 1000) / 1000 + 0.0);
    }
    // A quarter of an inch is too coarse for the thickness of a board.
    const double steps = std::abs(length_m) < kInchM ? 100 : 4;
    const double inches = std::round(std::abs(length_m) / kInchM * steps) / steps;
    return fmt::format("{}{}' {}\"", length_m < 0 && inches > 0 ? "-" : "", std::floor(inches / 12),
                       std::fmod(inches, 12));
}

std::string areaText(double area_m2, UnitSystem unit) {
    return unit == UnitSystem::Metric ? fmt::format("{:.1f} m²", area_m2)
                                      : fmt::format("{:.0f} ft²", area_m2 / (kFootM * kFootM));
}

std::optional<double> parseTypedNumber(std::string text) {
    text = std::string(trimmed(text));
    const bool is_unclear =
        text.size() > 4 && text[text.size() - 4] == ',' && !text.starts_with("0,") && !text.starts_with("-0,");
    std::ranges::replace(text, ',', '.');
    return is_unclear ? std::nullopt : parseNumber<double>(text);
}

std::optional<double> parseLength(std::string_view text, UnitSystem unit) {
    static const std::regex plain(R"( *([-+]?[\d.,]+) *(mm|cm|m)? *)", std::regex::icase);
    static const std::regex imperial(
        R"( *(-)? *(?:([\d.,]+) *(?:'|ft|feet) *-?)? *(?:([\d.,]+)(?![\d/]))? *(?:(\d+)/([1-9]\d*))? *("|in|'')? *)",
        std::regex::icase);
    constexpr Index kLongest = 60;
    const std::string typed(text.substr(0, kLongest));
    const auto number = [](const std::ssub_match& part) {
        return part.matched ? parseTypedNumber(part.str()).value_or(std::nan("")) : 0;
    };
    std::smatch parts;
    double length_m = std::nan("");
    if (std::regex_match(typed, parts, plain)) {
        const double bare_m = unit == UnitSystem::Imperial ? kFootM : 1;
        const double small_m = lowerLetter(parts.str(2)[0]) == 'c' ? 0.01 : 0.001;
        length_m = number(parts[1]) * std::array{bare_m, 1.0, small_m}[parts.str(2).size()];
    } else if (std::regex_match(typed, parts, imperial) &&
               (parts[2].matched || (parts[6].matched && (parts[3].matched || parts[4].matched)))) {
        const double inches = number(parts[3]) + (parts[4].matched ? number(parts[4]) / number(parts[5]) : 0);
        length_m = (number(parts[2]) * kFootM + inches * kInchM) * (parts[1].matched ? -1 : 1);
    }
    return std::isfinite(length_m) && text.size() <= kLongest ? std::optional(roundedLength(length_m)) : std::nullopt;
}

double roundedLength(double length_m) {
    return std::round(length_m * 1e4) / 1e4 + 0.0;
}

Vec2 roundedLength(Vec2 point) {
    return {roundedLength(point.x), roundedLength(point.y)};
}

}  // namespace earshot
