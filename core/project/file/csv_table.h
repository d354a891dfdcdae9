#pragma once

#include <filesystem>
#include <set>

#include "core/base/csv.h"
#include "core/project/schema/field.h"

namespace earshot {

/// A column that a reader looks for.
struct CsvColumn {
    /// What messages call it. It is also one of its headings.
    std::string_view name{};
    /// Its other headings, as headingKey() gives them.
    std::vector<std::string_view> headings{};
    bool is_number = false;

    bool hasHeading(std::string_view heading) const {
        const std::string key = headingKey(heading);
        return headingKey(name) == key || std::ranges::count(headings, key) > 0;
    }
};

/// A CSV file whose columns are found by their headings, as a spreadsheet saves it. Title rows, remarks, repeated
/// headers and other columns are passed over. Every error is an InputError that names the file and the line.
class CsvTable {
public:
    /// Returns nothing unless some row has two of the columns' headings. `columns` must outlive the table.
    static std::optional<CsvTable> find(std::string_view text, const std::filesystem::path& file,
                                        std::span<const CsvColumn> columns);

    const CsvRow& header() const { return header_; }
    /// The rows under the header.
    const std::vector<CsvRow>& rows() const { return rows_; }
    /// Whether the file has the column of this name.
    bool has(std::string_view column) const { return placeOf(column) != kNone; }
    /// The headings that are of no column.
    std::vector<std::string> otherHeadings() const;

    /// A field of a row, which is empty if the row or the file lacks it.
    std::string text(const CsvRow& row, std::string_view column) const;
    /// A field as a number in the range of `info`, which may be followed by its unit.
    double number(const CsvRow& row, std::string_view column, const FieldInfo& info) const;
    /// The same, or nothing if the field is empty.
    std::optional<double> optionalNumber(const CsvRow& row, std::string_view column, const FieldInfo& info) const;

    [[noreturn]] void fail(const CsvRow& row, const std::string& cause) const;

private:
    CsvTable(std::filesystem::path file, std::span<const CsvColumn> columns, std::span<const CsvRow> from_header);
    Index placeOf(std::string_view column) const;

    std::filesystem::path file_;
    std::span<const CsvColumn> columns_;
    CsvRow header_;
    std::vector<CsvRow> rows_;
    /// For each column, its place in a row, or kNone.
    std::vector<Index> places_;
    /// The decimal marks of all the numbers, since a later row can show what 1,234 means in an earlier one.
    std::set<char> decimal_marks_;
};

}  // namespace earshot
