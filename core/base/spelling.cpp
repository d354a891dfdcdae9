#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/base/letter_case.h"

namespace earshot {
namespace {

/// Counts the insertions, deletions, substitutions and adjacent swaps between two words, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) { return lowerLetter(a[i - 1]) == lowerLetter(b[j - 1]); };
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(edits[0].begin(), edits[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        edits[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            edits[i][j] =
                std::min({edits[i - 1][j - 1] + (same(i, j) ? 0 : 1), edits[i - 1][j] + 1, edits[i][j - 1] + 1});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits.back().back();
}

}  // namespace

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t kLongestWord = 100;
    if (word.size() > kLongestWord) {
        return {};
    }
    std::string_view nearest;
    std::size_t least = kLongestWord;
    for (const std::string_view candidate : known) {
        const std::string_view compared = candidate.substr(0, kLongestWord);
        const std::size_t edits = editDistance(word, compared);
        // A looser match would offer "locked" for "closed". A key that only lacks its unit is near at any length.
        const bool is_near =
            3 * edits <= std::max(word.size(), compared.size()) + 1 || candidate.starts_with(std::string(word) + '_');
        if (is_near && edits < least) {
            least = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    const std::string_view nearest = nearestWord(word, known);
    return nearest.empty() ? std::string() : " Did you mean '" + std::string(nearest) + "'?";
}

}  // namespace earshot
