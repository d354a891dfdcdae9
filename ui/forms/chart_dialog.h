#pragma once

#include <filesystem>

#include <QWidget>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

class Document;

/// Asks for a file name and exports a chart as PNG, SVG, PDF or CSV according to its extension. The simulation
/// continues while the dialog is open, so `chart` must be the caller's own copy.
void askAndExportChart(QWidget* parent, const Document& document, const Chart& chart,
                       const std::filesystem::path& suggestion,
                       const QString& filter = QObject::tr("Charts (*.png *.svg *.pdf *.csv)"));

}  // namespace earshot
