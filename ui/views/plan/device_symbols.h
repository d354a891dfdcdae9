#pragma once

#include <QPainter>

#include "core/project/editing/items.h"
#include "ui/views/device_kind.h"

// The plan symbols of devices, for the screen and for paper. docs/symbols.md lists them.

namespace earshot {

/// No symbol reaches further than this from its centre along X or Y, apart from its subscript.
inline constexpr double kSymbolReachPx = 11;

/// The plan symbol of one device.
struct DeviceSymbol {
    DeviceKind kind = DeviceKind::Sounder;
    /// The letters at its lower right that give its type, such as "P" for a photoelectric detector.
    QString subscript{};
    /// The way that an alarm faces, anticlockwise from +X.
    std::optional<double> facing_deg{};
    /// The convention that it follows. `Auto` is that of the screen.
    SymbolSet set = SymbolSet::Auto;
    bool operator==(const DeviceSymbol&) const = default;
};

/// Returns the symbol of an item, or nothing if it is not a device. `point` tells the two ends of a beam apart.
std::optional<DeviceSymbol> deviceSymbolOf(const Scene& scene, const Item& item, Index point = 0);

/// Returns the convention of a scene's printed plans, which is not `Auto`.
SymbolSet symbolSetOf(const Scene& scene);
/// Returns what a legend calls a symbol, in the terms of its convention.
QString meaningOf(const DeviceSymbol& symbol);

/// Returns the rectangle that a symbol and its subscript take up.
QRectF symbolBounds(const DeviceSymbol& symbol, QPointF centre_px);

/// Paints a symbol in its device's colour on white, so that it reads on any map and in either theme.
void paintDeviceSymbol(QPainter& painter, const DeviceSymbol& symbol, QPointF centre_px);

}  // namespace earshot
