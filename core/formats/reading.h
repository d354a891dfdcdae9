#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/trimmed.h"
#include "core/base/units.h"

namespace earshot {

/// A file cannot be read. The message gives the cause and what to do; whoever knows the file's name adds it.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The limits of every reader. docs/import.md states them.
inline constexpr Index kLargestSourceMiB = 1024;
inline constexpr Index kDeepestNesting = 64;
/// After blocks, mapped items and multipliers are expanded.
inline constexpr Index kMostSourcePoints = 30000000;
/// No number in a real drawing is larger, in any unit.
inline constexpr double kLargestCoordinate = 1e12;

/// Counts work, so that a small file whose parts repeat each other cannot take all the time or memory.
class Allowance {
public:
    explicit Allowance(Index points = kMostSourcePoints) : whole_(points), left_(points) {}

    void spend(Index points) {
        if (points > left_) {
            throw FormatError("It expands to more than the limit of " + std::to_string(whole_) +
                              " points. Export only the building's own fabric.");
        }
        left_ -= points;
    }

private:
    Index whole_;
    Index left_;
};

/// The line that a place in a text is on, from 1.
inline std::string lineAt(std::string_view text, Index place) {
    return std::to_string(1 + std::ranges::count(text.substr(0, place), '\n'));
}

/// Only the ASCII letters change.
inline std::string inCapitals(std::string_view text) {
    std::string capitals(text);
    std::ranges::transform(text, capitals.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
    return capitals;
}

}  // namespace earshot
