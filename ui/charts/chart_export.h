#pragma once

#include <filesystem>

#include "ui/charts/chart_data.h"

namespace earshot {

/// Writes PNG, SVG, PDF or CSV, by the path's ending. Throws InputError.
void exportChart(const TimeChart& chart, const std::filesystem::path& path);
void exportChart(const BarChart& chart, const std::filesystem::path& path);
void exportChart(const ScatterChart& chart, const std::filesystem::path& path);

}  // namespace earshot
