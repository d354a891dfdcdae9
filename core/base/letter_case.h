#pragma once

#include <algorithm>
#include <string>

namespace earshot {

/// Only A to Z change, whatever the locale, so UTF-8 stays whole.
inline char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lowerText(std::string text) {
    std::ranges::transform(text, text.begin(), lowerLetter);
    return text;
}

}  // namespace earshot
