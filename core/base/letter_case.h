#pragma once

#include <algorithm>
#include <string>

namespace earshot {

/// Converts A to Z to lower case, whatever the locale. Other bytes are unchanged, so UTF-8 stays valid.
inline char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Converts the ASCII letters of a text to lower case.
inline std::string lowerText(std::string text) {
    std::ranges::transform(text, text.begin(), lowerLetter);
    return text;
}

}  // namespace earshot
