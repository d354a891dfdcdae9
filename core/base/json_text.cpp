#include "core/base/json_text.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <vector>

#include <fmt/core.h>

namespace earshot {
namespace {

constexpr std::size_t kDeepestNesting = 32;
constexpr std::size_t kMostKeys = 1000;
constexpr std::size_t kLineWidth = 140;

/// A first pass that builds nothing. It catches repeated keys, which the parser would accept silently, and input that
/// is too large or too deeply nested.
class JsonValidator : public nlohmann::json_sax<Json> {
public:
    JsonValidator(std::string_view text, const Subject& file, std::size_t most_values)
        : text_(text), file_(file), most_values_(most_values) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool string(string_t& value) override {
        if (!open_.empty() && open_.back().last_key == "id") {
            open_.back().id = value;
        }
        return count();
    }

    bool key(string_t& name) override {
        Level& level = open_.back();
        if (!level.keys.insert(name).second) {
            const auto named =
                std::ranges::find_if(std::views::reverse(open_), [](const Level& outer) { return !outer.id.empty(); });
            throw InputError(file_, fmt::format("The key '{}' is given twice in {}; keep one.", name,
                                                named == open_.rend() ? "one object" : "'" + named->id + "'"));
        }
        if (level.keys.size() > kMostKeys) {
            throw InputError(file_, fmt::format("One object has more than {} keys.", kMostKeys));
        }
        level.last_key = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::size_t line_start = before.rfind('\n') + 1;
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        throw InputError(file_, fmt::format("It is not valid JSON at line {}, column {}: {}.{}",
                                            std::ranges::count(before, '\n') + 1, before.size() - line_start + 1,
                                            cause.substr(0, cause.find("; last read")), hintAt(before.size())));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string last_key;
        std::string id;
    };

    std::string_view hintAt(std::size_t position) const {
        const std::string_view rest = text_.substr(position);
        const std::size_t previous = text_.substr(0, position).find_last_not_of(" \t\r\n");
        if (previous != std::string_view::npos && text_[previous] == ',' &&
            (rest.starts_with(']') || rest.starts_with('}'))) {
            return " Remove the comma before it.";
        }
        if (rest.starts_with('/') || rest.starts_with('#')) {
            return " JSON has no comments.";
        }
        return rest.starts_with('\'') || rest.starts_with("\xE2\x80") ? " Use straight double quotes." : "";
    }

    bool count() {
        if (++values_ > most_values_) {
            throw InputError(file_, fmt::format("It holds more than the limit of {} values.", most_values_));
        }
        return true;
    }

    bool enter() {
        if (open_.size() == kDeepestNesting) {
            throw InputError(file_, fmt::format("It nests more than {} deep.", kDeepestNesting));
        }
        open_.emplace_back();
        return count();
    }

    bool leave() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const Subject& file_;
    std::size_t most_values_;
    std::size_t values_ = 0;
    std::vector<Level> open_;
};

void appendJson(const Json& value, std::size_t indent, bool on_one_line, std::string& text) {
    if (!value.is_structured() || value.empty()) {
        text += compactJson(value);
        return;
    }
    if (!on_one_line && indent > 0) {
        std::string line;
        appendJson(value, indent, true, line);
        if (indent + line.size() <= kLineWidth) {
            text += line;
            return;
        }
    }
    text += value.is_object() ? '{' : '[';
    const std::string gap = on_one_line ? " " : "\n" + std::string(indent + 2, ' ');
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            text += "," + gap;
        } else if (!on_one_line) {
            text += gap;
        }
        text += value.is_object() ? compactJson(item.key()) + ": " : "";
        appendJson(*item, indent + 2, on_one_line, text);
    }
    text += on_one_line ? "" : "\n" + std::string(indent, ' ');
    text += value.is_object() ? '}' : ']';
}

}  // namespace

void validateJsonText(std::string_view text, const Subject& file, std::size_t most_values) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw InputError(file, "It is empty.");
    }
    JsonValidator validator(text, file, most_values);
    Json::sax_parse(text, &validator);
}

Json parseJson(std::string_view text, const Subject& file, std::size_t most_values) {
    validateJsonText(text, file, most_values);
    return Json::parse(text);
}

std::string prettyJson(const Json& value) {
    std::string text;
    appendJson(value, 0, false, text);
    return text + '\n';
}

std::string compactJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json jsonNumber(double value) {
    if (!std::isfinite(value)) {
        return nullptr;
    }
    return value == std::trunc(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

}  // namespace earshot
