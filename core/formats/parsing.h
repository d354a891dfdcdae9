#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/units.h"

// What the parsers of other programs' files share.

namespace earshot {

/// Thrown when a file's contents cannot be parsed. The message gives the cause and the remedy, and the caller adds the
/// file's name.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No number in a real drawing is larger, in any unit.
inline constexpr double kLargestCoordinate = 1e12;

/// Converts the ASCII letters of a text to upper case.
inline std::string upperText(std::string_view text) {
    std::string capitals(text);
    std::ranges::transform(text, capitals.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
    return capitals;
}

}  // namespace earshot
