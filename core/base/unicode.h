#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace earshot {

/// Converts to UTF-8 from an encoding that iconv knows by this name, or gives nothing if the bytes are not valid in it.
std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding);

/// Whether the bytes start as UTF-16 does: with its byte-order mark, or with a character of which one byte is zero.
bool isUtf16(std::string_view bytes);

/// Converts UTF-8, UTF-16 or Windows-1252 to UTF-8 with no byte-order mark, or gives nothing for any other bytes.
std::optional<std::string> decodeText(std::string_view bytes);

/// The code points of UTF-8 text, with U+FFFD for each byte that is not valid.
std::u32string codePointsOf(std::string_view text);

// The functions below take UTF-8, and leave any other bytes as they are.

/// Returns the longest prefix of the text that fits in `most_bytes` and splits no character.
std::string_view truncatedText(std::string_view text, std::size_t most_bytes);

/// Converts text to Unicode normalisation form C. An accented letter can be typed as one character or as two, so every
/// id and name is put in this form where it enters the program. A file's path is not, since its exact bytes name the
/// file.
std::string normalisedText(std::string_view text);

/// Normalises text and folds its case, for case-insensitive comparison.
std::string caseFoldedText(std::string_view text);

/// Returns the text without the spaces of any width, control characters and invisible marks at its start.
std::string_view withoutLeadingSpace(std::string_view text);

}  // namespace earshot
