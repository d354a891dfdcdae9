#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/units.h"

namespace earshot {

// Finds words in the names that people give to things, whatever their case, accents or separators.

/// Splits a name into lower-case words without accents, with one space before and after each. "DoorFrame" is two words.
std::u32string normalisedWords(std::string_view text);

/// Counts the letters in a text, in any alphabet.
Index countLetters(std::string_view text);

/// A list of keywords to look for in names. An entry of up to three letters must be a whole word, one of four must
/// start or end a word, and a longer one may be anywhere, as in a compound. An entry that ends in a full stop must be a
/// whole word.
class WordList {
public:
    /// The entries are separated by commas.
    explicit WordList(std::string_view entries);

    /// Whether any entry occurs in `words`, which must come from normalisedWords().
    bool isMentionedIn(const std::u32string& words) const;

private:
    std::vector<std::u32string> patterns_;
};

/// Classifies names by keyword, with one WordList for each meaning.
template <class Meaning>
class Glossary {
public:
    Glossary(std::initializer_list<std::pair<Meaning, std::string_view>> lists) : lists_(lists.begin(), lists.end()) {}

    /// Returns the meaning of the first list that has a keyword in the name.
    std::optional<Meaning> meaningOf(std::string_view name) const {
        const std::u32string words = normalisedWords(name);
        const auto found =
            std::ranges::find_if(lists_, [&words](const auto& list) { return list.second.isMentionedIn(words); });
        return found == lists_.end() ? std::nullopt : std::optional(found->first);
    }

    /// Returns the meanings of all lists that have a keyword in the name.
    std::vector<Meaning> meaningsOf(std::string_view name) const {
        const std::u32string words = normalisedWords(name);
        std::vector<Meaning> meanings;
        for (const auto& [meaning, list] : lists_) {
            if (list.isMentionedIn(words)) {
                meanings.push_back(meaning);
            }
        }
        return meanings;
    }

private:
    std::vector<std::pair<Meaning, WordList>> lists_;
};

}  // namespace earshot
