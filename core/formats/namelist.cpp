#include "core/formats/namelist.h"

#include <set>

#include "core/base/numbers.h"
#include "core/base/unicode.h"

namespace earshot {
namespace {

class RecordParser {
public:
    RecordParser(std::string_view text, Index at, Index line) : text_(text), at_(at) { record_.line = line; }

    /// Leaves `at()` on the slash.
    Namelist parse() {
        record_.name = upperText(word());
        while (skipSpaces() != '/') {
            const char first = text_[at_];
            if (first == '\'' || first == '"') {
                add(quoted(first), 1);
            } else if (const std::string_view token = word(); skipSpaces() == '=') {
                ++at_;
                startKey(token);
            } else {
                addRepeated(token);
            }
        }
        return std::move(record_);
    }

    Index at() const { return at_; }

private:
    [[noreturn]] void failUnended() const {
        throw FormatError(
            fmt::format("The &{} on line {} has no closing slash. If the file is cut short, copy it again.",
                        record_.name, record_.line));
    }

    char skipSpaces() {
        for (;; at_ = text_.find('\n', at_)) {
            at_ = text_.find_first_not_of(" \t\r\n,", at_);
            if (at_ == std::string::npos || text_[at_] == '&') {
                failUnended();
            }
            if (text_[at_] != '!') {
                return text_[at_];
            }
        }
    }

    std::string_view word() {
        const Index start = at_;
        for (int open = 0; at_ < text_.size() &&
                           (open > 0 || std::string_view(" \t\r\n,=/!'\"").find(text_[at_]) == std::string::npos);
             ++at_) {
            open += static_cast<int>(text_[at_] == '(') - static_cast<int>(text_[at_] == ')');
        }
        return text_.substr(start, at_ - start);
    }

    std::string quoted(char quote) {
        std::string value;
        for (bool is_first = true; at_ < text_.size() && text_[at_] == quote; is_first = false) {
            const Index end = text_.find(quote, at_ + 1);
            if (end == std::string::npos) {
                failUnended();
            }
            value += text_.substr(is_first ? at_ + 1 : at_, is_first ? end - at_ - 1 : end - at_);
            at_ = end + 1;
        }
        return decodeText(value).value_or("?");
    }

    /// XB(3) and XB(3:4) go on from the third value.
    void startKey(std::string_view token) {
        const Index bracket = std::min(token.find('('), token.size());
        const std::string_view from = token.substr(std::min(bracket + 1, token.size()));
        values_ = &record_.values[upperText(token.substr(0, bracket))];
        next_ = std::clamp<Index>(parseNumber<Index>(from.substr(0, from.find_first_of(":,)"))).value_or(1), 1,
                                  kMostNamelistValues) -
                1;
    }

    /// 3*0.5 is three values.
    void addRepeated(std::string_view token) {
        const Index star = token.find('*');
        const std::optional<Index> count =
            star == std::string::npos ? std::nullopt : parseNumber<Index>(token.substr(0, star));
        add(std::string(count ? token.substr(star + 1) : token), count.value_or(1));
    }

    void add(const std::string& value, Index count) {
        for (; values_ != nullptr && count > 0 && next_ < kMostNamelistValues; --count, ++next_) {
            values_->resize(std::max(values_->size(), next_ + 1));
            (*values_)[next_] = value;
        }
    }

    std::string_view text_;
    Index at_;
    Namelist record_;
    std::vector<std::string>* values_ = nullptr;
    Index next_ = 0;
};

}  // namespace

std::string Namelist::text(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() || found->second.empty() ? "" : found->second.front();
}

std::optional<bool> Namelist::flag(std::string_view key) const {
    const std::string word = upperText(text(key));
    return word.empty() ? std::nullopt : std::optional(word.starts_with('T') || word.starts_with(".T"));
}

double Namelist::number(std::string_view key, double otherwise) const {
    return values.contains(key) ? numbers(key, 1)[0] : otherwise;
}

std::vector<double> Namelist::numbers(std::string_view key, Index count) const {
    const auto found = values.find(key);
    std::vector<double> list(count);
    for (Index i = 0; i < count; ++i) {
        std::string word = found != values.end() && i < found->second.size() ? upperText(found->second[i]) : "";
        std::ranges::replace(word, 'D', 'E');
        const std::optional<double> value = parseNumber<double>(word);
        if (!value || std::abs(*value) > kLargestCoordinate) {
            throw FormatError(fmt::format("The &{} on line {} needs {} in {}. Mend that line.", name, line,
                                          count == 1 ? "a number" : fmt::format("{} numbers", count), key));
        }
        list[i] = *value;
    }
    return list;
}

std::vector<Namelist> parseNamelists(std::string_view text) {
    std::vector<Namelist> records;
    Index line = 1;
    bool is_past_tail = false;
    for (Index at = 0; at < text.size();) {
        const Index start = at;
        at = text.find_first_not_of(" \t", at);
        if (at < text.size() - 1 && text[at] == '&' && std::isalpha(static_cast<unsigned char>(text[at + 1])) != 0) {
            // Notes often follow &TAIL. The name of a real record has four letters.
            const std::string_view name = text.substr(at + 1, text.find_first_of(" \t\r\n,/", at) - at - 1);
            const bool is_tail = upperText(name) == "TAIL";
            if (!is_tail && (!is_past_tail || name.size() == 4)) {
                RecordParser parser(text, at + 1, line);
                records.push_back(parser.parse());
                at = parser.at();
            }
            is_past_tail = is_past_tail || is_tail;
        }
        at = std::min(text.find('\n', at), text.size()) + 1;
        line += static_cast<Index>(std::ranges::count(text.substr(start, at - start), '\n'));
    }
    return records;
}

std::vector<Namelist> withJoinedFiles(std::vector<Namelist> records, const FdsFileReader& read_other) {
    constexpr Index kMostJoinedFiles = 64;
    std::set<std::string> joined;
    for (Index i = 0; i < records.size(); ++i) {
        if (records[i].name != "CATF") {
            continue;
        }
        const std::vector<std::string> names = records[i].values["OTHER_FILES"];
        if (!read_other || names.size() >= kMostNamelistValues || joined.size() > kMostJoinedFiles) {
            throw FormatError(
                fmt::format("The files that the &CATF on line {} names cannot be joined to it here. Use "
                            "the joined file that FDS writes.",
                            records[i].line));
        }
        for (const std::string& name : names) {
            if (joined.insert(name).second) {
                std::ranges::move(read_other(name), std::back_inserter(records));
            }
        }
    }
    return records;
}

}  // namespace earshot
