#pragma once

#include <filesystem>

#include <QWidget>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

class Document;

/// Asks where to write a chart, as PNG, SVG, PDF or CSV by the name's ending, and writes it. A run goes on behind the
/// dialog, so the chart must be the caller's own copy.
void askAndExportChart(QWidget* parent, const Document& document, const Chart& chart,
                       const std::filesystem::path& suggestion,
                       const QString& filter = QObject::tr("Charts (*.png *.svg *.pdf *.csv)"));

}  // namespace earshot
