#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

/// Returns the known word of which `word` is most likely a misspelling, or an empty view if none is close.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known);

/// Returns " Did you mean 'x'?" for the known word nearest to `word`, or an empty string if none is close.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// Returns the suggestion() for `word` among the ids of some objects.
template <class Object>
std::string suggestedId(std::string_view word, const std::vector<Object>& objects) {
    std::vector<std::string_view> ids(objects.size());
    std::ranges::transform(objects, ids.begin(), &Object::id);
    return suggestion(word, ids);
}

}  // namespace earshot
