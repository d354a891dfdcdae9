#include "core/formats/step_file.h"

#include <charconv>

#include "core/base/numbers.h"
#include "core/base/unicode.h"

namespace earshot {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

class ValueParser {
public:
    ValueParser(std::string_view text, Index at) : text_(text), at_(at) {}

    StepValue value(Index depth) {
        if (depth > kDeepestNesting) {
            throw FormatError(fmt::format("On line {}, lists nest deeper than the limit of {}.", lineAt(text_, at_),
                                          kDeepestNesting));
        }
        const char first = peek();
        if (first == '\'' || first == '"') {
            return {.kind = StepValue::Kind::Text, .raw = quoted(first)};
        }
        const Index start = at_;
        at_ = std::min(text_.find_first_of("(),;", at_), text_.size());
        const std::string_view word = trimmed(text_.substr(start, at_ - start));
        if (peek() != '(') {
            return simple(word);
        }
        StepValue list{.kind = StepValue::Kind::List, .raw = word};
        ++at_;
        while (peek() != ')') {
            list.items.push_back(value(depth + 1));
            if (peek() != ',' && peek() != ')') {
                throw FormatError(fmt::format("Line {} is damaged: a bracket or a comma is missing. Export it again.",
                                              lineAt(text_, at_)));
            }
            at_ += peek() == ',' ? 1U : 0U;
        }
        ++at_;
        return list;
    }

private:
    char peek() {
        at_ = std::min(text_.find_first_not_of(kSpaces, at_), text_.size());
        return at_ < text_.size() ? text_[at_] : ';';
    }

    std::string_view quoted(char quote) {
        const Index start = at_ + 1;
        while (at_ < text_.size() && text_[at_] == quote) {
            at_ = std::min(text_.find(quote, at_ + 1), text_.size() - 1) + 1;
        }
        return text_.substr(start, std::max(at_ - 1, start) - start);
    }

    static StepValue simple(std::string_view word) {
        if (word.starts_with('#')) {
            return {.kind = StepValue::Kind::Reference, .id = parseNumber<StepId>(word.substr(1)).value_or(0)};
        }
        if (word.size() > 2 && word.starts_with('.') && word.ends_with('.')) {
            return {.kind = StepValue::Kind::Word, .raw = word.substr(1, word.size() - 2)};
        }
        const std::optional<double> number = word.empty() ? std::nullopt : parseNumber<double>(word);
        return number && std::abs(*number) <= kLargestCoordinate
                   ? StepValue{.kind = StepValue::Kind::Number, .number = *number}
                   : StepValue{};
    }

    std::string_view text_;
    Index at_;
};

std::string fromHex(std::string_view digits, const char* encoding) {
    std::string bytes;
    for (Index i = 0; i + 1 < digits.size(); i += 2) {
        unsigned byte = 0;
        std::from_chars(&digits[i], &digits[i] + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return toUtf8(bytes, encoding).value_or("?");
}

/// Decodes the escape that `rest` starts with, and gives its length.
Index takeEscape(std::string_view rest, std::string& page, std::string& text) {
    if (const bool is_wide = rest.starts_with("\\X4\\"); is_wide || rest.starts_with("\\X2\\")) {
        const Index end = std::min(rest.find("\\X0\\", 4), rest.size());
        text += fromHex(rest.substr(4, end - 4), is_wide ? "UTF-32BE" : "UTF-16BE");
        return end + 4;
    }
    if (rest.starts_with("\\X\\")) {
        text += fromHex(rest.substr(3, 2), "ISO-8859-1");
        return 5;
    }
    if (rest.starts_with("\\S\\") && rest.size() > 3) {
        text += toUtf8(std::string{static_cast<char>(rest[3] + 128)}, page.c_str()).value_or("?");
        return rest[3] == '\'' ? 5 : 4;
    }
    if (rest.starts_with("\\P") && rest.size() > 3 && rest[3] == '\\') {
        page = fmt::format("ISO-8859-{}", rest[2] - 'A' + 1);
        return 4;
    }
    text += rest[0];
    return rest.starts_with("\\\\") || rest.starts_with("''") ? 2 : 1;
}

}  // namespace

const StepValue& StepValue::operator[](Index i) const {
    static const StepValue unset;
    return i < items.size() ? items[i] : unset;
}

double StepValue::numberOr(double otherwise) const {
    if (kind == Kind::List && !raw.empty()) {
        return (*this)[0].numberOr(otherwise);
    }
    return kind == Kind::Number ? number : otherwise;
}

std::string StepValue::text() const {
    // The standard allows only ASCII, but exporters also write UTF-8 and Windows-1252 as they are.
    const std::string source = kind == Kind::Text ? decodeText(raw).value_or("?") : "";
    std::string page = "ISO-8859-1";
    std::string decoded;
    for (Index i = 0; i < source.size();) {
        i += takeEscape(std::string_view(source).substr(i), page, decoded);
    }
    return normalisedText(toUtf8(decoded, "UTF-8").value_or("?"));
}

StepFile::StepFile(std::string text) : text_(std::move(text)) {
    if (upperText(std::string_view(text_).substr(0, 4096)).find("ISO-10303-21") == std::string::npos) {
        throw FormatError("It does not start with ISO-10303-21, as an IFC file does. Export it again as an .ifc file.");
    }
    bool has_end = false;
    for (Index start = 0; !has_end;) {
        const Index end = endOfRecord(start);
        has_end = trimmed(std::string_view(text_).substr(start, end - start)).starts_with("END-ISO-10303-21");
        if (!has_end && end == text_.size()) {
            throw FormatError(
                fmt::format("It is cut short: it stops on line {}, with no END-ISO-10303-21. Export or copy it again.",
                            lineAt(text_, end)));
        }
        addRecord(start, end);
        start = end + 1;
    }
    for (auto& [type, ids] : by_type_) {
        std::ranges::sort(ids);
    }
}

// While scanning, this blanks the comments and puts everything but quoted text in upper case.
Index StepFile::endOfRecord(Index start) {
    for (Index at = start; at < text_.size(); ++at) {
        char& letter = text_[at];
        if (letter == ';') {
            return at;
        }
        if (letter == '\'') {
            at = std::min(text_.find('\'', at + 1), text_.size());
        } else if (letter == '/' && text_[at + 1] == '*') {
            for (const Index end = std::min(text_.find("*/", at + 2), text_.size() - 2) + 2; at < end; ++at) {
                text_[at] = text_[at] == '\n' ? '\n' : ' ';
            }
            --at;
        } else if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 32);
        }
    }
    return text_.size();
}

void StepFile::addRecord(Index start, Index end) {
    const std::string_view whole = std::string_view(text_).substr(start, end - start);
    const std::string_view record = trimmed(whole);
    if (record.starts_with("FILE_SCHEMA")) {
        schema_ = upperText(ValueParser(text_, start).value(0)[0][0].text());
    }
    if (!record.starts_with('#')) {
        return;
    }
    const Index equals = record.find('=');
    const Index bracket = record.find('(');
    const std::optional<StepId> id = parseNumber<StepId>(trimmed(record.substr(1, equals - 1)));
    if (!id || *id == 0 || bracket == std::string::npos || bracket < equals || !record.ends_with(')')) {
        throw FormatError(fmt::format("Line {} is damaged: it is no entity. Export it again.",
                                      lineAt(text_, start + whole.find('#'))));
    }
    const std::string_view type = trimmed(record.substr(equals + 1, bracket - equals - 1));
    if (entries_.try_emplace(*id, Entry{type, start + whole.find('(')}).second) {
        by_type_[type].push_back(*id);
    }
}

const std::vector<StepId>& StepFile::allOf(std::string_view type) const {
    static const std::vector<StepId> none;
    const auto found = by_type_.find(type);
    return found == by_type_.end() ? none : found->second;
}

std::string_view StepFile::typeOf(StepId id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? std::string_view() : found->second.type;
}

StepValue StepFile::entity(StepId id) const {
    const auto found = entries_.find(id);
    if (found == entries_.end()) {
        return {};
    }
    StepValue attributes = ValueParser(text_, found->second.start).value(0);
    attributes.raw = found->second.type;
    attributes.id = id;
    return attributes;
}

}  // namespace earshot
