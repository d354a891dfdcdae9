#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A user's text as one CSV field. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string csvText(std::string_view text);

/// To this many decimals; empty if it is not finite.
std::string csvNumber(double value, int decimals);

/// With a decimal point or comma, marks between its thousands or none, and a plain or typeset minus. A lone point or
/// comma marks the decimals.
std::optional<double> numberInCsv(std::string field);

/// The point or comma that must mark a number's decimals; 0 if it has none, or if it could part thousands, as in 1,234.
char decimalMarkOf(std::string_view number);

inline constexpr Index kLargestCsvMiB = 8;
inline constexpr std::array kCsvSeparators{',', ';', '\t', '|'};

/// In lower case, with only its ASCII letters and digits: the form in which headings are compared.
std::string bareText(std::string_view text);

struct CsvRow {
    /// Counting from 1.
    Index line = 0;
    /// Normalised, and without their quotes, the spaces around them, or the apostrophe that csvText() adds.
    std::vector<std::string> fields{};
};

/// Rows with no text in any field are left out.
std::vector<CsvRow> parseCsv(std::string_view text, char separator);

}  // namespace earshot
