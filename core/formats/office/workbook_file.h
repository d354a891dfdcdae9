#pragma once

#include <variant>

#include "core/formats/office/zip_archive.h"

// XLSX workbooks, as far as plain tables need them.

namespace earshot {

/// A cell is empty, or holds text or a number. Text is never read as a formula.
using SheetCell = std::variant<std::monostate, std::string, double>;

/// One table of a workbook.
struct Worksheet {
    struct Column {
        std::string heading{};
        /// Those that its numbers are shown with.
        int decimals = 0;
    };
    std::string name{};
    /// The lines above the table. The first is its title.
    std::vector<std::string> notes{};
    std::vector<Column> columns{};
    std::vector<std::vector<SheetCell>> rows{};
};

/// What the start of a workbook from workbookOf() holds, until a spreadsheet saves it again.
inline constexpr std::string_view kWorkbookMark = "<dc:description>Schedules by Earshot</dc:description>";

/// Returns the bytes of an XLSX file. Throws FormatError, or InputError if there is no room for temporary files.
std::string workbookOf(std::span<const Worksheet> sheets);

/// Returns each sheet of an XLSX file as CSV text, with a line for each of its rows. Throws FormatError.
std::vector<std::string> sheetsAsCsv(std::string_view workbook);

}  // namespace earshot
