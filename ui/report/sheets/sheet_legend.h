#pragma once

#include <QPainter>

#include "core/simulation/world.h"
#include "ui/report/sheets/sheet_layout.h"
#include "ui/views/plan/device_symbols.h"

namespace earshot {

/// One symbol of a printed plan, and what it means.
struct SheetLegendEntry {
    QString meaning{};
    /// Paints the symbol at the painter's origin, at its size on a screen.
    std::function<void(QPainter&)> paint_symbol{};

    /// Paints the symbol, reduced, with its centre at a point, and its meaning to the right within a width.
    void paint(QPainter& painter, QPointF at, double reduction, double width_px) const;
};

/// Returns an entry for a patch of colour.
SheetLegendEntry swatchEntry(const QString& meaning, QRgb colour);
/// Returns an entry for a device's symbol.
SheetLegendEntry symbolEntry(const DeviceSymbol& symbol);

/// Returns the symbol of each device on a storey, in the scene's convention, with its place. A beam detector has one at
/// each end.
std::vector<std::pair<DeviceSymbol, Vec2>> printedSymbolsOn(const Scene& scene, Index storey);

/// Lists the symbols on a storey's plan. Its circuits are named unless there are more than `most_circuits`.
std::vector<SheetLegendEntry> legendOf(const World& world, Index storey, Index most_circuits);

/// Paints a scale bar of 100 to 250 pixels, from its left end.
void paintScaleBar(QPainter& painter, QPointF start, const SheetLayout& layout);

}  // namespace earshot
