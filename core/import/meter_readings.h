#pragma once

#include "core/project/file/readings_file.h"

namespace earshot {

/// Reads the meter readings in a CSV file, or in the one sheet of an XLSX workbook that has a column of them. Throws
/// InputError.
std::vector<Reading> loadReadings(const std::filesystem::path& file, const Scene& scene);

}  // namespace earshot
