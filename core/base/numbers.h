#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "core/base/problem.h"
#include "core/base/units.h"

namespace earshot {

/// Parses the whole text as a finite decimal number, whatever the locale. Unlike some library parsers, it does not read
/// "010" as octal or accept "nan".
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool is_whole_text = error == std::errc() && end == text.data() + text.size();
    return is_whole_text && std::isfinite(static_cast<double>(value)) ? std::optional(value) : std::nullopt;
}

/// Parses the value of a command-line option. Throws InputError, naming the option, unless it is a number in `range`.
template <class Number>
Number numberOption(const std::string& name, std::string_view text, Range range) {
    const std::optional<Number> value = parseNumber<Number>(text);
    if (!value || !range.holds(static_cast<double>(*value))) {
        throw InputError(
            {"option", name},
            fmt::format("It must be a {}number from {}{}, not '{}'.", std::is_integral_v<Number> ? "whole " : "",
                        range.least, std::isfinite(range.most) ? fmt::format(" to {}", range.most) : "", text));
    }
    return *value;
}

}  // namespace earshot
