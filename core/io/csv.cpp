#include "core/io/csv.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

namespace earshot {
namespace {

constexpr std::string_view kFormulaStarts = "=+-@\t\r";

std::string trimmed(std::string field) {
    // A no-break space takes two bytes.
    for (Index at = 0; (at = field.find("\u00A0")) != std::string::npos;) {
        field.erase(at, 1);
        field[at] = ' ';
    }
    field.erase(field.find_last_not_of(" \t") + 1);
    field.erase(0, field.find_first_not_of(" \t"));
    return field.starts_with('\'') && field.find_first_of(kFormulaStarts) == 1 ? field.substr(1) : field;
}

/// Reads one field, and leaves `at` on the letter that ended it.
std::string readField(std::string_view text, char separator, Index& at, Index& line) {
    std::string field;
    for (bool is_quoted = false;
         at < text.size() && (is_quoted || (text[at] != separator && text[at] != '\n' && text[at] != '\r')); ++at) {
        if (text[at] == '"' && is_quoted && text.substr(at).starts_with("\"\"")) {
            field += text[at++];
        } else if (text[at] == '"' && (is_quoted || field.find_first_not_of(' ') == std::string::npos)) {
            is_quoted = !is_quoted;
        } else {
            line += text[at] == '\n' ? 1U : 0U;
            field += text[at];
        }
    }
    return trimmed(std::move(field));
}

}  // namespace

std::string csvText(std::string_view text) {
    std::string field = text.find_first_of(kFormulaStarts) == 0 ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field.find_first_of(",;\"\r\n\t") == std::string::npos ? field : '"' + field + '"';
}

std::string csvNumber(double value, int decimals) {
    return std::isfinite(value) ? fmt::format("{:.{}f}", value, decimals) : "";
}

std::string bareText(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
            letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    return letters;
}

std::vector<CsvRow> parseCsv(std::string_view text, char separator) {
    std::vector<CsvRow> rows;
    for (Index at = 0, line = 1; at < text.size(); ++line) {
        CsvRow row{line, {readField(text, separator, at, line)}};
        while (at < text.size() && text[at] == separator) {
            row.fields.push_back(readField(text, separator, ++at, line));
        }
        at += text.substr(at).starts_with("\r\n") ? 2U : 1U;
        if (!std::ranges::all_of(row.fields, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

}  // namespace earshot
