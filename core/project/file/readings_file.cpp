#include "core/project/file/readings_file.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/base/unicode.h"
#include "core/project/editing/lengths.h"
#include "core/project/file/csv_table.h"

namespace earshot {
namespace {

const std::vector<CsvColumn>& readingColumns() {
    static const std::vector<CsvColumn> columns{
        {"id", {"name", "point", "reading", "label"}},
        {"storey", {"story", "floor"}},
        {"x", {"xm"}, true},
        {"y", {"ym"}, true},
        {"height_m", {"z", "zm", "height"}, true},
        {"x_ft", {}, true},
        {"y_ft", {}, true},
        {"height_ft", {}, true},
        {"predicted_dba", {}, true},
        {"level_dba", {"level", "dba", "measured", "measureddba", "laeq", "laeqdb", "laeqdba", "spldba"}, true}};
    return columns;
}

std::string storeyOfReading(const CsvTable& table, const CsvRow& row, const Scene& scene) {
    const std::string given = table.text(row, "storey");
    if (const Index exact = scene.findStorey(given); exact != kNone) {
        return scene.storeys[exact].id;
    }
    const auto is_alike = [folded = caseFoldedText(given)](const Storey& storey) {
        return caseFoldedText(storey.id) == folded;
    };
    if (std::ranges::count_if(scene.storeys, is_alike) != 1) {
        table.fail(row, given.empty()
                            ? "The storey is missing."
                            : fmt::format("There is no storey '{}'.{}", given, suggestedId(given, scene.storeys)));
    }
    return std::ranges::find_if(scene.storeys, is_alike)->id;
}

/// Reads a length from its column in metres or from that in feet, if either has one.
std::optional<double> lengthInRow(const CsvTable& table, const CsvRow& row, std::string_view metres,
                                  std::string_view feet, FieldInfo info) {
    if (table.has(metres) || !table.has(feet)) {
        return info.required ? table.number(row, metres, info) : table.optionalNumber(row, metres, info);
    }
    info.unit = "ft";
    info.range = {info.range.least / kFootM, info.range.most / kFootM};
    if (!info.required && table.text(row, feet).empty()) {
        return std::nullopt;
    }
    return roundedLength(kFootM * table.number(row, feet, info));
}

}  // namespace

std::vector<Reading> parseReadings(std::string_view text, const std::filesystem::path& file, const Scene& scene) {
    const std::optional<CsvTable> table = CsvTable::find(text, file, readingColumns());
    if (!table) {
        throw InputError(
            {"file", file.string()},
            "It has no header row. Name the columns storey, x, y and level_dba, and if you like id and height_m.");
    }
    for (const std::string_view column : {"x", "y", "level_dba", scene.storeys.size() > 1 ? "storey" : "x"}) {
        if (!table->has(column) && !((column == "x" || column == "y") && table->has(std::string(column) + "_ft"))) {
            table->fail(table->header(),
                        fmt::format("There is no column {}. Lengths are in metres, and levels in dBA.", column));
        }
    }
    std::vector<Reading> readings;
    std::set<std::string> ids;
    for (const CsvRow& row : table->rows()) {
        // On a commissioning sheet, which has the predicted levels, some points may not have been measured.
        if (table->has("predicted_dba") && table->text(row, "level_dba").empty()) {
            continue;
        }
        Reading& reading = readings.emplace_back(
            Reading{.id = table->text(row, "id"),
                    .storey = storeyOfReading(*table, row, scene),
                    .at = {lengthInRow(*table, row, "x", "x_ft", fieldFor(&Reading::at)).value_or(0),
                           lengthInRow(*table, row, "y", "y_ft", fieldFor(&Reading::at)).value_or(0)},
                    .level_dba = table->number(row, "level_dba", fieldFor(&Reading::level_dba))});
        reading.height_m =
            lengthInRow(*table, row, "height_m", "height_ft", fieldFor(&Reading::height_m)).value_or(reading.height_m);
        if (reading.id.empty()) {
            reading.id = fmt::format("{}-{}", normalisedText(file.stem().string()), readings.size());
        }
        if (!ids.insert(reading.id).second) {
            table->fail(row, fmt::format("An earlier reading is also called '{}'.", reading.id));
        }
    }
    if (readings.empty()) {
        throw InputError({"file", file.string()}, "It has a header, but no readings.");
    }
    return readings;
}

bool hasColumnOfReadings(std::string_view text) {
    return std::ranges::any_of(parseCsv(text, ','), [](const CsvRow& row) {
        return std::ranges::any_of(row.fields,
                                   [](const std::string& field) { return readingColumns().back().hasHeading(field); });
    });
}

void addReadings(Scene& scene, std::span<const Reading> readings) {
    std::vector<Reading> all = scene.readings;
    std::map<std::string, Index> places;
    for (Index i = 0; i < all.size(); ++i) {
        places.emplace(all[i].id, i);
    }
    for (const Reading& reading : readings) {
        const auto [place, is_new] = places.emplace(reading.id, all.size());
        (is_new ? all.emplace_back() : all[place->second]) = reading;
    }
    assign(scene, &Scene::readings, all);
}

}  // namespace earshot
