#include "core/formats/office/workbook_file.h"

#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>
#include <xlsxwriter.h>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/unicode.h"

namespace earshot {
namespace {

/// The longest text that a spreadsheet takes.
constexpr Index kMostInCell = 32767;

void writeSheetText(lxw_worksheet* sheet, Index row, Index column, const std::string& text, lxw_format* format) {
    worksheet_write_string(sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                           std::string(truncatedText(text, kMostInCell)).c_str(), format);
}

void addSheetColumn(lxw_workbook* book, lxw_worksheet* sheet, const Worksheet& table, Index column, Index top) {
    constexpr Index kWidestLetters = 70;
    const auto number = static_cast<lxw_col_t>(column);
    const auto decimals = static_cast<Index>(table.columns[column].decimals);
    lxw_format* figures = workbook_add_format(book);
    format_set_num_format(figures, (decimals > 0 ? "0." + std::string(decimals, '0') : "0").c_str());
    Index letters = table.columns[column].heading.size();
    for (Index row = 0; row < table.rows.size(); ++row) {
        const SheetCell cell = column < table.rows[row].size() ? table.rows[row][column] : SheetCell();
        if (const auto* text = std::get_if<std::string>(&cell)) {
            writeSheetText(sheet, top + row, column, *text, nullptr);
            letters = std::max(letters, text->size());
        } else if (const auto* value = std::get_if<double>(&cell)) {
            worksheet_write_number(sheet, static_cast<lxw_row_t>(top + row), number, *value, figures);
        }
    }
    worksheet_set_column(sheet, number, number, static_cast<double>(std::min(letters, kWidestLetters) + 3), nullptr);
}

void addSheet(lxw_workbook* book, const Worksheet& table) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    lxw_format* title = workbook_add_format(book);
    format_set_bold(title);
    lxw_format* heading = workbook_add_format(book);
    format_set_bold(heading);
    format_set_bottom(heading, LXW_BORDER_THIN);
    for (Index row = 0; row < table.notes.size(); ++row) {
        writeSheetText(sheet, row, 0, table.notes[row], row == 0 ? title : nullptr);
    }
    const auto head = static_cast<lxw_row_t>(table.notes.size() + 1);
    for (Index column = 0; column < table.columns.size(); ++column) {
        writeSheetText(sheet, head, column, table.columns[column].heading, heading);
        addSheetColumn(book, sheet, table, column, head + 1);
    }
    worksheet_freeze_panes(sheet, head + 1, 0);
    worksheet_repeat_rows(sheet, head, head);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

/// Joins the runs of a cell's text.
std::string textOfRuns(const pugi::xml_node& holder) {
    std::string text = holder.child_value("t");
    for (const pugi::xml_node& run : holder.children("r")) {
        text += run.child_value("t");
    }
    return text;
}

/// Returns the column of a reference such as AB12, from 0, or nothing if it has none that a sheet can have.
std::optional<Index> columnOfReference(std::string_view reference) {
    const std::string_view letters = reference.substr(0, reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    Index column = 0;
    for (const char letter : letters.substr(0, 4)) {
        column = 26 * column + static_cast<Index>(letter - 'A' + 1);
    }
    return column > 0 && column <= LXW_COL_MAX ? std::optional(column - 1) : std::nullopt;
}

std::string fieldOfCell(const pugi::xml_node& cell, std::span<const std::string> shared) {
    const std::string_view type = cell.attribute("t").value();
    const std::string value = cell.child_value("v");
    if (type == "s") {
        const Index position = parseNumber<Index>(value).value_or(kNone);
        return position < shared.size() ? csvText(shared[position]) : throw FormatError("It is a damaged workbook.");
    }
    // A stored number has every binary digit, and a point for its decimal mark.
    const std::optional<double> number = type.empty() || type == "n" ? parseNumber<double>(value) : std::nullopt;
    if (number) {
        return *number == std::round(*number) ? csvNumber(*number, 0) : csvNumber(*number, 6);
    }
    return csvText(type == "inlineStr" ? textOfRuns(cell.child("is")) : value);
}

std::string csvOfSheet(const pugi::xml_node& sheet, std::span<const std::string> shared) {
    std::string csv;
    Index line = 1;
    for (const pugi::xml_node& row : sheet.child("sheetData").children("row")) {
        const Index number = std::clamp<Index>(row.attribute("r").as_uint(), line, std::max<Index>(line, LXW_ROW_MAX));
        csv.append(number - std::exchange(line, number + 1), '\n');
        Index column = 0;
        Index next = 0;
        for (const pugi::xml_node& cell : row.children("c")) {
            const Index own = std::max(next, columnOfReference(cell.attribute("r").value()).value_or(next));
            csv.append(own - std::exchange(column, own), ',');
            csv += fieldOfCell(cell, shared);
            next = own + 1;
            if (csv.size() > kLargestCsvMiB << 20U) {
                throw FormatError(fmt::format("A sheet is larger than the limit of {} MiB.", kLargestCsvMiB));
            }
        }
        csv += '\n';
    }
    return csv;
}

}  // namespace

std::string workbookOf(std::span<const Worksheet> sheets) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "book.xlsx";
    lxw_workbook* book = workbook_new(file.c_str());
    std::string comments = "Schedules by Earshot";
    lxw_doc_properties properties{};
    properties.comments = comments.data();
    workbook_set_properties(book, &properties);
    std::ranges::for_each(sheets, [book](const Worksheet& sheet) { addSheet(book, sheet); });
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
        throw FormatError(lxw_strerror(error));
    }
    // The part that holds the mark goes first, where it can be read without unpacking anything.
    const std::string packed = readBytes(file, kLargestSourceMiB);
    std::vector<ZipEntry> entries;
    for (const ZipListing& part : listZip(packed)) {
        entries.push_back({part.name, unzipEntry(packed, entries.size(), kLargestSourceMiB).value_or(""),
                           part.name == "docProps/core.xml"});
    }
    std::ranges::stable_partition(entries,
                                  [](const ZipEntry& entry) { return entry.is_stored || entry.name.starts_with('['); });
    return zipOf(entries);
}

std::vector<std::string> sheetsAsCsv(std::string_view workbook) {
    constexpr Index kMostSheets = 100;
    const std::vector<ZipListing> parts = listZip(workbook);
    const auto parse = [workbook](Index position, pugi::xml_document& document) {
        const std::optional<std::string> xml = unzipEntry(workbook, position, kLargestTextMiB);
        if (!xml || !document.load_buffer(xml->data(), xml->size())) {
            throw FormatError("It is a damaged workbook, or has a sheet that is too large.");
        }
        return document.document_element();
    };
    pugi::xml_document document;
    std::vector<std::string> shared;
    if (const auto found = std::ranges::find(parts, "xl/sharedStrings.xml", &ZipListing::name); found != parts.end()) {
        for (const pugi::xml_node& item : parse(static_cast<Index>(found - parts.begin()), document).children("si")) {
            shared.push_back(textOfRuns(item));
        }
    }
    std::vector<std::string> sheets;
    for (Index i = 0; i < parts.size() && sheets.size() < kMostSheets; ++i) {
        if (parts[i].name.starts_with("xl/worksheets/") && parts[i].name.ends_with(".xml")) {
            sheets.push_back(csvOfSheet(parse(i, document), shared));
        }
    }
    return sheets;
}

}  // namespace earshot
