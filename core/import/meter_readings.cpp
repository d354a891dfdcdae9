#include "core/import/meter_readings.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/formats/office/workbook_file.h"

namespace earshot {

std::vector<Reading> loadReadings(const std::filesystem::path& file, const Scene& scene) {
    if (extensionOf(file) != ".xlsx") {
        return parseReadings(readTextFile(file, kLargestCsvMiB), file, scene);
    }
    std::vector<std::string> sheets;
    try {
        sheets = sheetsAsCsv(readBytes(file, kLargestTextMiB));
    } catch (const FormatError& error) {
        throw InputError({"file", file.string()}, error.what());
    }
    std::erase_if(sheets, [](const std::string& sheet) { return !hasColumnOfReadings(sheet); });
    if (sheets.size() != 1) {
        throw InputError({"file", file.string()},
                         sheets.empty() ? "No sheet has the column Measured (dBA)."
                                        : "Several sheets have a column of readings. Put them all on one.");
    }
    return parseReadings(sheets.front(), file, scene);
}

}  // namespace earshot
