#pragma once

#include <span>
#include <string>

#include <fmt/format.h>

namespace earshot {

/// Lists the first three ids and counts the rest, as in "'a', 'b', 'c' and 4 more".
inline std::string summariseIds(std::span<const std::string> ids) {
    constexpr std::size_t kMostNamed = 3;
    const std::string named = fmt::format("'{}'", fmt::join(ids.first(std::min(ids.size(), kMostNamed)), "', '"));
    return ids.size() > kMostNamed ? fmt::format("{} and {} more", named, ids.size() - kMostNamed) : named;
}

/// Formats a count with the singular or plural noun, as in "1 room" or "3 rooms".
inline std::string countWithNoun(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace earshot
