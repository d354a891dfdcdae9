#include "core/base/unicode.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include <iconv.h>
#include <utf8proc.h>

#include "core/base/units.h"

namespace earshot {
namespace {

const utf8proc_uint8_t* utf8BytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

struct Character {
    utf8proc_int32_t code_point = 0xFFFD;
    std::size_t bytes = 1;
};

/// A byte that is not valid UTF-8 counts as one replacement character.
Character firstCharacterOf(std::string_view text) {
    utf8proc_int32_t code_point = 0;
    const utf8proc_ssize_t bytes = utf8proc_iterate(utf8BytesOf(text), std::ssize(text), &code_point);
    return bytes > 0 ? Character{code_point, static_cast<std::size_t>(bytes)} : Character{};
}

std::string mappedText(std::string_view text, utf8proc_option_t options) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(utf8BytesOf(text), std::ssize(text), &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text;
    text.reserve(bytes.size());
    // iconv only reads its input, but does not declare it const.
    char* from = const_cast<char*>(bytes.data());
    std::size_t from_left = bytes.size();
    std::string block(std::min<std::size_t>(4 * bytes.size() + 4, 1U << 16U), '\0');
    const auto convert = [&](char** source) {
        char* to = block.data();
        std::size_t to_left = block.size();
        const bool is_full = iconv(converter, source, &from_left, &to, &to_left) == kNone && errno == E2BIG;
        text.append(block.data(), to);
        return is_full;
    };
    while (convert(&from)) {
    }
    // Some encodings hold a letter back, in case an accent follows.
    convert(nullptr);
    iconv_close(converter);
    return from_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

bool isUtf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::optional<std::string> decodeText(std::string_view bytes) {
    std::optional<std::string> text;
    if (isUtf16(bytes)) {
        text = toUtf8(bytes, bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "UTF-16LE");
    } else {
        text = toUtf8(bytes, "UTF-8");
        text = text ? std::move(text) : toUtf8(bytes, "WINDOWS-1252");
    }
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text && text->starts_with(kByteOrderMark)) {
        text->erase(0, kByteOrderMark.size());
    }
    return text;
}

std::u32string codePointsOf(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) {
        const Character first = firstCharacterOf(text);
        code_points += static_cast<char32_t>(first.code_point);
        text.remove_prefix(first.bytes);
    }
    return code_points;
}

std::string_view truncatedText(std::string_view text, std::size_t most_bytes) {
    if (text.size() <= most_bytes) {
        return text;
    }
    std::size_t kept = 0;
    for (std::size_t end = 0; end <= most_bytes; end += firstCharacterOf(text.substr(end)).bytes) {
        kept = end;
    }
    return text.substr(0, kept);
}

std::string normalisedText(std::string_view text) {
    // Most text is ASCII, which is in every form already.
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return is_ascii ? std::string(text) : mappedText(text, UTF8PROC_COMPOSE);
}

std::string caseFoldedText(std::string_view text) {
    return normalisedText(mappedText(normalisedText(text), UTF8PROC_CASEFOLD));
}

std::string_view withoutLeadingSpace(std::string_view text) {
    constexpr std::array kBlank{UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP, UTF8PROC_CATEGORY_CC,
                                UTF8PROC_CATEGORY_CF};
    while (!text.empty()) {
        const Character first = firstCharacterOf(text);
        if (std::ranges::count(kBlank, utf8proc_category(first.code_point)) == 0) {
            break;
        }
        text.remove_prefix(first.bytes);
    }
    return text;
}

}  // namespace earshot
