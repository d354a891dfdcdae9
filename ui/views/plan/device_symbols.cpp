#include "ui/views/plan/device_symbols.h"

#include "core/project/products.h"
#include "ui/views/plan/plan_style.h"

namespace earshot {
namespace {

constexpr double kCirclePx = 7.5;
constexpr QRectF kSquarePx(-7, -7, 14, 14);

QRectF subscriptBounds(const QString& subscript) {
    return {5.5, 3, 1.5 + 6.0 * static_cast<double>(subscript.size()), 9};
}

void paintLetters(QPainter& painter, const QString& letters, int size_px, const QRectF& box = kSquarePx) {
    painter.setFont(planFont(size_px, true));
    painter.drawText(box, int{Qt::AlignCenter} | Qt::TextDontClip, letters);
}

void paintLetteredCircle(QPainter& painter, const QString& letters) {
    painter.drawEllipse(QPointF(), kCirclePx, kCirclePx);
    paintLetters(painter, letters, letters.size() > 1 ? 8 : 11);
}

/// Paints a circle with four rays.
void paintStrobe(QPainter& painter, QPointF centre, double reach_px) {
    painter.drawLine(centre - QPointF(reach_px, reach_px), centre + QPointF(reach_px, reach_px));
    painter.drawLine(centre - QPointF(reach_px, -reach_px), centre + QPointF(reach_px, -reach_px));
    painter.drawEllipse(centre, 0.62 * reach_px, 0.62 * reach_px);
}

/// Paints a square with a triangular horn, which opens the way that the sounder faces, or else up the page.
void paintSounder(QPainter& painter, const DeviceSymbol& symbol) {
    painter.save();
    painter.rotate(-symbol.facing_deg.value_or(90));
    painter.drawPolygon(QPolygonF{{0, 0}, {8, -6}, {8, 6}});
    painter.drawRect(QRectF(-8.5, -5, 10, 10));
    if (symbol.kind == DeviceKind::SounderStrobe) {
        painter.setBrush(painter.pen().color());
        paintStrobe(painter, {-3.5, 0}, 4);
    }
    painter.restore();
}

void paintFan(QPainter& painter) {
    painter.drawRect(kSquarePx);
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    for (int blade = 0; blade < 3; ++blade) {
        painter.drawPie(QRectF(-5.5, -5.5, 11, 11), 16 * (60 + 120 * blade), 16 * 60);
    }
}

void paintLetteredBox(QPainter& painter, const QString& letters) {
    painter.drawRect(QRectF(-10.5, -6, 21, 12));
    paintLetters(painter, letters, letters.size() > 3 ? 6 : 8);
}

void paintShape(QPainter& painter, const DeviceSymbol& symbol) {
    const bool is_british = symbol.set == SymbolSet::Bs1635;
    switch (symbol.kind) {
        case DeviceKind::Sounder:
        case DeviceKind::SounderStrobe:
        case DeviceKind::SilentAlarm:
            paintSounder(painter, symbol);
            break;
        case DeviceKind::Strobe:
            paintStrobe(painter, {}, kCirclePx);
            break;
        case DeviceKind::BedShaker:
            painter.drawRoundedRect(QRectF(-8.5, -6, 17, 12), 6, 6);
            painter.drawPolyline(QPolygonF{{-5.5, 0}, {-3.3, -3}, {-1.1, 3}, {1.1, -3}, {3.3, 3}, {5.5, 0}});
            break;
        case DeviceKind::SmokeDetector:
            paintLetteredCircle(painter, is_british ? "SD" : "S");
            break;
        case DeviceKind::BeamDetector:
            paintLetteredCircle(painter, is_british ? "BD" : "S");
            break;
        case DeviceKind::HeatDetector:
            paintLetteredCircle(painter, is_british ? "HD" : "H");
            break;
        case DeviceKind::GasDetector:
            paintLetteredCircle(painter, "CO");
            break;
        case DeviceKind::MultiSensor:
            paintLetteredCircle(painter, is_british ? "MS" : "SH");
            break;
        case DeviceKind::CallPoint:
            if (is_british) {
                paintLetteredBox(painter, "MCP");
            } else {
                painter.drawRect(kSquarePx);
                paintLetters(painter, "F", 11);
            }
            break;
        case DeviceKind::Panel:
            paintLetteredBox(painter, std::array{"CP", "FACU", "FAP"}[static_cast<Index>(symbol.set)]);
            break;
        case DeviceKind::Sprinkler:
            painter.setBrush(painter.pen().color());
            painter.setPen(QPen(QColor(kPlanFloor), 1));
            painter.drawEllipse(QPointF(), 5, 5);
            break;
        case DeviceKind::NaturalVent:
            painter.drawRect(kSquarePx);
            for (const double y_px : {-3.5, 0.0, 3.5}) {
                painter.drawLine(QLineF(-4.5, y_px, 4.5, y_px));
            }
            break;
        case DeviceKind::Fan:
            paintFan(painter);
            break;
    }
}

DeviceSymbol detectorSymbol(const Detector& detector, Index point) {
    // These are in the order of DetectorKind.
    constexpr std::array<const char*, Names<DetectorKind>::kNames.size()> kSubscripts{"P", "I", "F", "R", "", "", "BT"};
    const bool is_receiver = detector.kind == DetectorKind::Beam && point == 1;
    return {deviceKindOf(detector), is_receiver ? "BR" : kSubscripts[static_cast<Index>(detector.kind)]};
}

}  // namespace

std::optional<DeviceSymbol> deviceSymbolOf(const Scene& scene, const Item& item, Index point) {
    switch (item.kind) {
        case ItemKind::Alarm: {
            const Alarm alarm = fittedAlarm(scene.alarms[item.index], scene.catalogue);
            const DeviceKind kind = deviceKindOf(alarm, alarm.isSounder());
            const QString subscript =
                QString(alarm.loudspeaker ? "S" : "") + (alarm.shaker && kind != DeviceKind::BedShaker ? "V" : "");
            return DeviceSymbol{kind, subscript, alarm.facing_deg};
        }
        case ItemKind::Detector:
            return detectorSymbol(scene.detectors[item.index], point);
        case ItemKind::CallPoint:
            return DeviceSymbol{DeviceKind::CallPoint};
        case ItemKind::Panel:
            return DeviceSymbol{DeviceKind::Panel};
        case ItemKind::Sprinkler:
            return DeviceSymbol{DeviceKind::Sprinkler};
        case ItemKind::Vent: {
            // These are in the order of VentKind.
            constexpr std::array<const char*, Names<VentKind>::kNames.size()> kSubscripts{"", "E", "S"};
            const Vent& vent = scene.vents[item.index];
            return DeviceSymbol{deviceKindOf(vent), kSubscripts[static_cast<Index>(vent.kind)]};
        }
        default:
            return std::nullopt;
    }
}

SymbolSet symbolSetOf(const Scene& scene) {
    if (scene.documents.symbols != SymbolSet::Auto) {
        return scene.documents.symbols;
    }
    return QString::fromStdString(scene.settings.rules).contains("nfpa", Qt::CaseInsensitive) ? SymbolSet::Nfpa170
                                                                                              : SymbolSet::Bs1635;
}

QString meaningOf(const DeviceSymbol& symbol) {
    static const std::map<QString, QString> types{
        {"P", "photoelectric"}, {"I", "ionisation"}, {"F", "fixed temperature"}, {"R", "rate of rise"},
        {"BT", "transmitter"},  {"BR", "receiver"},  {"E", "extract"},           {"S", "supply"}};
    const bool is_american = symbol.set == SymbolSet::Nfpa170;
    if (symbol.kind > DeviceKind::SilentAlarm) {
        if (is_american && (symbol.kind == DeviceKind::CallPoint || symbol.kind == DeviceKind::Panel)) {
            return symbol.kind == DeviceKind::Panel ? "Fire alarm control unit" : "Manual pull station";
        }
        return labelOf(symbol.kind) + (symbol.subscript.isEmpty() ? "" : ", " + types.at(symbol.subscript));
    }
    const std::array<std::array<const char*, 2>, 2> sounders{{{"Sounder", "Loudspeaker"}, {"Horn", "Speaker"}}};
    const QString sounder = sounders[is_american ? 1 : 0][symbol.subscript.startsWith('S') ? 1 : 0];
    QString name = symbol.kind == DeviceKind::Sounder ? sounder : labelOf(symbol.kind);
    if (symbol.kind == DeviceKind::SounderStrobe) {
        name = sounder + (is_american ? "-strobe" : " and strobe");
    }
    return name + (symbol.subscript.endsWith('V') ? ", with bed shaker" : "");
}

QRectF symbolBounds(const DeviceSymbol& symbol, QPointF centre_px) {
    const QRectF shape(-kSymbolReachPx, -kSymbolReachPx, 2 * kSymbolReachPx, 2 * kSymbolReachPx);
    return (symbol.subscript.isEmpty() ? shape : shape | subscriptBounds(symbol.subscript)).translated(centre_px);
}

void paintDeviceSymbol(QPainter& painter, const DeviceSymbol& symbol, QPointF centre_px) {
    const QPen pen(QColor(colourOf(symbol.kind)), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.save();
    painter.translate(centre_px);
    painter.setPen(pen);
    painter.setBrush(QColor(kPlanFloor));
    paintShape(painter, symbol);
    if (!symbol.subscript.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kPlanFloor));
        painter.drawRoundedRect(subscriptBounds(symbol.subscript), 2, 2);
        painter.setPen(pen);
        paintLetters(painter, symbol.subscript, 8, subscriptBounds(symbol.subscript));
    }
    painter.restore();
}

}  // namespace earshot
