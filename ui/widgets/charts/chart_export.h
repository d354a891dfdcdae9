#pragma once

#include <filesystem>

#include <QPainter>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Writes PNG, SVG, PDF or CSV, by the path's ending. Throws InputError.
void exportChart(const Chart& chart, const std::filesystem::path& path);

/// Its axes, series and legend, without its title and footnote.
void paintPlot(QPainter& painter, const QRectF& area, const Chart& chart);

}  // namespace earshot
