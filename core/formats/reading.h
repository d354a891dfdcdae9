#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/base/trimmed.h"
#include "core/base/units.h"
#include "core/formats/parsing.h"

namespace earshot {

/// The limits of every reader. docs/import.md states them.
inline constexpr Index kLargestSourceMiB = 1024;
inline constexpr Index kDeepestNesting = 64;
/// The limit on points after blocks, mapped items and multipliers are expanded.
inline constexpr Index kMostSourcePoints = 30000000;

/// Limits the work of reading a file, so that a small file whose parts repeat each other cannot take all the time or
/// memory.
class WorkBudget {
public:
    explicit WorkBudget(Index points = kMostSourcePoints) : limit_(points), left_(points) {}

    /// Deducts from the budget, and throws FormatError if it is exceeded.
    void spend(Index points) {
        if (points > left_) {
            throw FormatError("It expands to more than the limit of " + std::to_string(limit_) +
                              " points. Export only the building's own fabric.");
        }
        left_ -= points;
    }

private:
    Index limit_;
    Index left_;
};

/// Returns the one-based number of the line that holds an offset in a text, for use in a message.
inline std::string lineAt(std::string_view text, Index place) {
    return std::to_string(1 + std::ranges::count(text.substr(0, place), '\n'));
}

}  // namespace earshot
