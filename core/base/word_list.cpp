#include "core/base/word_list.h"

#include <ranges>

#include "core/base/unicode.h"

namespace earshot {
namespace {

bool isLetter(char32_t letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= 0xC0 && letter != 0xD7);
}

/// Converts a letter to lower case and removes the commonest accents.
char32_t folded(char32_t letter) {
    constexpr std::u32string_view kAccented =
        U"ÀÁÂÃÄÅàáâãäåĄąÇçĆćČčÈÉÊËèéêëĘęĚěÌÍÎÏìíîïİıŁłÑñŃńÒÓÔÕÖØòóôõöøŘřŚśŠšŞşÙÚÛÜùúûüŮůÝýŹźŻżŽž";
    constexpr std::u32string_view kPlain =
        U"aaaaaaaaaaaaaacccccceeeeeeeeeeeeiiiiiiiiiillnnnnoooooooooooorrssssssuuuuuuuuuuyyzzzzzz";
    static_assert(kAccented.size() == kPlain.size());
    if (const Index place = kAccented.find(letter); place != std::u32string_view::npos) {
        return kPlain[place];
    }
    return (letter >= 'A' && letter <= 'Z') || (letter >= U'А' && letter <= U'Я') ? letter + 32 : letter;
}

/// Removes each full stop that stands between two single letters, as in "W.C.".
std::u32string withInitialsJoined(const std::u32string& letters) {
    const std::u32string padded = U"  " + letters + U"  ";
    std::u32string joined;
    for (Index i = 2; i + 2 < padded.size(); ++i) {
        if (padded[i] != '.' || !isLetter(padded[i - 1]) || !isLetter(padded[i + 1]) || isLetter(padded[i - 2]) ||
            isLetter(padded[i + 2])) {
            joined += padded[i];
        }
    }
    return joined;
}

}  // namespace

std::u32string normalisedWords(std::string_view text) {
    std::u32string words = U" ";
    char32_t last = ' ';
    for (const char32_t letter : withInitialsJoined(codePointsOf(text))) {
        if ((!isLetter(letter) || (last >= 'a' && last <= 'z' && letter >= 'A' && letter <= 'Z')) &&
            words.back() != ' ') {
            words += ' ';
        }
        if (isLetter(letter)) {
            words += folded(letter);
        }
        last = letter;
    }
    return words + U' ';
}

Index countLetters(std::string_view text) {
    return static_cast<Index>(std::ranges::count_if(codePointsOf(text), isLetter));
}

WordList::WordList(std::string_view entries) {
    constexpr char32_t kFirstIdeograph = 0x2E80;
    for (const auto entry : std::views::split(entries, ',')) {
        const std::string_view text(entry.begin(), entry.end());
        std::u32string word = normalisedWords(text);
        word = word.substr(1, word.find_last_not_of(' '));
        const bool may_be_part = !text.ends_with('.');
        if (may_be_part && (word.size() > 4 || word[0] >= kFirstIdeograph)) {
            patterns_.push_back(word);
        } else if (may_be_part && word.size() == 4) {
            patterns_.insert(patterns_.end(), {U' ' + word, word + U' '});
        } else {
            patterns_.insert(patterns_.end(), {U' ' + word + U' ', U' ' + word + U"s "});
        }
    }
}

bool WordList::isMentionedIn(const std::u32string& words) const {
    return std::ranges::any_of(
        patterns_, [&words](const std::u32string& pattern) { return words.find(pattern) != std::u32string::npos; });
}

}  // namespace earshot
