#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A user's text as one CSV field. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string csvText(std::string_view text);

/// To this many decimals; empty if it is not finite.
std::string csvNumber(double value, int decimals);

inline constexpr std::array kCsvSeparators{',', ';', '\t', '|'};

/// In lower case, with only its ASCII letters and digits: the form in which headings are compared.
std::string bareText(std::string_view text);

struct CsvRow {
    /// Counting from 1.
    Index line = 0;
    /// Without their quotes, the spaces around them, or the apostrophe that csvText() adds.
    std::vector<std::string> fields{};
};

/// Rows with no text in any field are left out.
std::vector<CsvRow> parseCsv(std::string_view text, char separator);

}  // namespace earshot
