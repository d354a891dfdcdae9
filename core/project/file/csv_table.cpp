#include "core/project/file/csv_table.h"

#include <fmt/core.h>

#include "core/project/checks/check_fields.h"

namespace earshot {
namespace {

Index columnHeaded(std::span<const CsvColumn> columns, std::string_view heading) {
    const auto found =
        std::ranges::find_if(columns, [heading](const CsvColumn& column) { return column.hasHeading(heading); });
    return found != columns.end() ? static_cast<Index>(found - columns.begin()) : kNone;
}

/// Drops the unit after a number, and the sign of a currency before it.
std::string digitsOfField(std::string field) {
    for (const std::string_view currency : {"$", "£", "€"}) {
        field.erase(0, field.starts_with(currency) ? currency.size() : 0);
    }
    return field.substr(0, field.find_last_of("0123456789") + 1);
}

}  // namespace

std::optional<CsvTable> CsvTable::find(std::string_view text, const std::filesystem::path& file,
                                       std::span<const CsvColumn> columns) {
    const auto is_header = [columns](const CsvRow& row) {
        return std::ranges::count_if(row.fields, [columns](const std::string& field) {
                   return columnHeaded(columns, field) != kNone;
               }) >= 2;
    };
    for (const char separator : kCsvSeparators) {
        const std::vector<CsvRow> rows = parseCsv(text, separator);
        if (const auto header = std::ranges::find_if(rows, is_header); header != rows.end()) {
            return CsvTable(file, columns, {header, rows.end()});
        }
    }
    return std::nullopt;
}

CsvTable::CsvTable(std::filesystem::path file, std::span<const CsvColumn> columns, std::span<const CsvRow> from_header)
    : file_(std::move(file)), columns_(columns), header_(from_header.front()), places_(columns.size(), kNone) {
    for (Index i = 0; i < header_.fields.size(); ++i) {
        if (const Index column = columnHeaded(columns, header_.fields[i]); column != kNone) {
            if (places_[column] != kNone) {
                fail(header_, fmt::format("'{}' and '{}' could both be the column {}. Rename one.",
                                          header_.fields[places_[column]], header_.fields[i], columns[column].name));
            }
            places_[column] = i;
        }
    }
    for (const CsvRow& row : from_header.subspan(1)) {
        const bool is_remark =
            row.fields[0].starts_with('#') && std::ranges::count(row.fields, "") + 1 == std::ssize(row.fields);
        if (is_remark || row.fields == header_.fields) {
            continue;
        }
        if (!std::ranges::all_of(std::span(row.fields).subspan(std::min(header_.fields.size(), row.fields.size())),
                                 &std::string::empty)) {
            fail(row, "It has more fields than the header. Is a decimal comma splitting a number?");
        }
        rows_.push_back(row);
        for (const CsvColumn& column : columns) {
            if (const std::string digits = column.is_number ? digitsOfField(text(row, column.name)) : "";
                numberInCsv(digits)) {
                decimal_marks_.insert(decimalMarkOf(digits));
            }
        }
    }
}

Index CsvTable::placeOf(std::string_view column) const {
    return places_.at(static_cast<Index>(std::ranges::find(columns_, column, &CsvColumn::name) - columns_.begin()));
}

std::vector<std::string> CsvTable::otherHeadings() const {
    std::vector<std::string> others = header_.fields;
    std::erase_if(others, [this](const std::string& heading) { return columnHeaded(columns_, heading) != kNone; });
    return others;
}

std::string CsvTable::text(const CsvRow& row, std::string_view column) const {
    const Index place = placeOf(column);
    return place < row.fields.size() ? row.fields[place] : "";
}

double CsvTable::number(const CsvRow& row, std::string_view column, const FieldInfo& info) const {
    const std::string given = text(row, column);
    const std::string digits = digitsOfField(given);
    if (const char mark = ambiguousMarkOf(digits);
        mark != 0 && !decimal_marks_.contains(mark) && decimal_marks_.contains(mark == '.' ? ',' : '.')) {
        fail(row,
             fmt::format("In '{}', the '{}' could mark decimals or thousands, since the other numbers have the other "
                         "mark. Save the file without marks between thousands.",
                         digits, mark));
    }
    const std::string unit = headingKey(given.substr(given.find_last_of("0123456789") + 1));
    const bool has_right_unit =
        (given.ends_with(digits) && (given == digits || info.unit.empty())) ||
        (!given.ends_with(digits) && (unit == headingKey(info.unit) || (info.unit == "dBA" && unit == "db")));
    const std::optional<double> value = has_right_unit ? numberInCsv(digits) : std::nullopt;
    if (!value || !info.range.holds(*value)) {
        fail(row, fmt::format("{} must be a number from {}, not '{}'.", column, rangeText(info), given));
    }
    return *value;
}

std::optional<double> CsvTable::optionalNumber(const CsvRow& row, std::string_view column,
                                               const FieldInfo& info) const {
    return text(row, column).empty() ? std::nullopt : std::optional(number(row, column, info));
}

void CsvTable::fail(const CsvRow& row, const std::string& cause) const {
    throw InputError({"file", file_.string()}, fmt::format("Line {}: {}", row.line, cause));
}

}  // namespace earshot
