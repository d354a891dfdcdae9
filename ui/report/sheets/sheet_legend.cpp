#include "ui/report/sheets/sheet_legend.h"

#include <QObject>

#include "ui/report/paper_text.h"
#include "ui/views/plan/plan_picking.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/display_units.h"
#include "ui/widgets/round_step.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

/// Returns the circuits that have an alarm on a storey.
std::vector<Index> circuitsOn(const World& world, Index storey) {
    const auto is_here = [&](Index alarm) { return isOn(world.scene, {ItemKind::Alarm, alarm}, storey); };
    std::vector<Index> circuits;
    for (Index circuit = 0; circuit < world.wiring.circuits.size(); ++circuit) {
        if (std::ranges::any_of(world.wiring.circuits[circuit].alarms, is_here)) {
            circuits.push_back(circuit);
        }
    }
    return circuits;
}

SheetLegendEntry lineEntry(const QString& meaning, QRgb colour, Qt::PenStyle dashes) {
    return {meaning, [colour, dashes](QPainter& painter) {
                painter.setPen(QPen(QColor(colour), 2, dashes, Qt::FlatCap));
                painter.drawLine(QLineF(-12, 0, 12, 0));
            }};
}

}  // namespace

void SheetLegendEntry::paint(QPainter& painter, QPointF at, double reduction, double width_px) const {
    const double indent_px = 20 / reduction;
    painter.save();
    painter.translate(at);
    painter.scale(1 / reduction, 1 / reduction);
    paint_symbol(painter);
    painter.restore();
    writeLine(painter, meaning, QRectF(at.x() + indent_px, at.y() - 8, width_px - indent_px, 16), 9, kForeground);
}

SheetLegendEntry swatchEntry(const QString& meaning, QRgb colour) {
    return {meaning,
            [colour](QPainter& painter) { painter.fillRect(QRectF(-9, -6, 18, 12), QColor::fromRgba(colour)); }};
}

SheetLegendEntry symbolEntry(const DeviceSymbol& symbol) {
    return {meaningOf(symbol), [symbol](QPainter& painter) { paintDeviceSymbol(painter, symbol, {}); }};
}

std::vector<std::pair<DeviceSymbol, Vec2>> printedSymbolsOn(const Scene& scene, Index storey) {
    const SymbolSet set = symbolSetOf(scene);
    std::vector<std::pair<DeviceSymbol, Vec2>> symbols;
    for (const PlanMark& mark : marksOn(scene, storey, 1)) {
        if (std::optional<DeviceSymbol> symbol = deviceSymbolOf(scene, mark.item, mark.point)) {
            symbol->set = set;
            symbols.emplace_back(*symbol, mark.at);
        }
    }
    return symbols;
}

std::vector<SheetLegendEntry> legendOf(const World& world, Index storey, Index most_circuits) {
    const Scene& scene = world.scene;
    std::map<std::pair<DeviceKind, QString>, SheetLegendEntry> devices;
    for (const auto& [symbol, at] : printedSymbolsOn(scene, storey)) {
        devices[{symbol.kind, symbol.subscript}] = symbolEntry({symbol.kind, symbol.subscript, {}, symbol.set});
    }
    std::vector<SheetLegendEntry> entries;
    std::ranges::transform(devices, std::back_inserter(entries), [](const auto& device) { return device.second; });
    const std::vector<Index> circuits = circuitsOn(world, storey);
    const bool names_circuits = circuits.size() <= most_circuits;
    for (const Index circuit : std::span(circuits).first(names_circuits ? circuits.size() : 1)) {
        entries.push_back(lineEntry(names_circuits ? QObject::tr("Cable of ") + plainText(scene.circuits[circuit].id)
                                                   : QObject::tr("Cables, by circuit"),
                                    circuitColour(circuit), Qt::SolidLine));
    }
    if (!scene.compartments.empty()) {
        entries.push_back(lineEntry(QObject::tr("Compartment boundary"), kCompartmentColour, Qt::DashDotLine));
    }
    entries.push_back(swatchEntry(QObject::tr("Exit"), kExitGreen));
    return entries;
}

void paintScaleBar(QPainter& painter, QPointF start, const SheetLayout& layout) {
    constexpr int kParts = 5;
    const double units_per_px = DisplayUnits(layout.units).unitFor("m").from_si(layout.metresPerPx());
    const double part_length = roundStep(20 * units_per_px);
    const double part_px = part_length / units_per_px;
    for (int part = 0; part <= kParts; ++part) {
        const QPointF at = start + QPointF(part * part_px, 0);
        if (part < kParts) {
            painter.setPen(QPen(QColor(kForeground), 0.6));
            painter.setBrush(part % 2 == 0 ? QColor(kForeground) : Qt::white);
            painter.drawRect(QRectF(at, QSizeF(part_px, 6)));
        }
        writeLine(painter, QString::number(part * part_length), QRectF(at.x() - 30, at.y() + 8, 60, 14), 9, kForeground,
                  Qt::AlignHCenter);
    }
    const QString unit = layout.units == UnitSystem::Imperial ? QObject::tr("Feet") : QObject::tr("Metres");
    writeLine(painter, QObject::tr("%1; the scene's Y axis is up").arg(unit),
              QRectF(start.x(), start.y() - 17, 300, 14), 10, kForeground);
}

}  // namespace earshot
