#pragma once

#include <filesystem>

#include <QPainter>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Writes a chart as PNG, SVG, PDF or CSV according to the path's extension. Throws InputError.
void exportChart(const Chart& chart, const std::filesystem::path& path);

/// Paints a chart's axes, series and legend, without its title and footnote.
void paintPlot(QPainter& painter, const QRectF& area, const Chart& chart);

}  // namespace earshot
