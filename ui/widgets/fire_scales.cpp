#include "ui/widgets/fire_scales.h"

#include <QObject>

#include "ui/widgets/display_units.h"

namespace earshot {
namespace {

// These two run from the limit outwards.
constexpr std::array<QRgb, 3> kBeyondLimit{0xFFF9C49F, 0xFFEC8A5A, 0xFFCF4A2B};
constexpr std::array<QRgb, 4> kWithinLimit{0xFFD9EBF8, 0xFFB0D5F0, 0xFF86BDE5, 0xFF5CA6DA};

/// Makes a scale of bands that meet at `edges`, after one for no data. An infinite last edge starts a band that is
/// labelled `never`.
MapScale steppedScale(const QString& title, const std::vector<double>& edges, const std::vector<QRgb>& bands,
                      const QString& never = {}) {
    MapScale scale{.title = title,
                   .bands = {0xFF6B7280},
                   .labels = {"", QObject::tr("no data"), "", ""},
                   .hatched_below = 1.0 / static_cast<double>(bands.size() + 1),
                   .edges = {std::numeric_limits<float>::lowest()}};
    std::ranges::copy(bands, std::back_inserter(scale.bands));
    for (const double edge : edges) {
        scale.edges.push_back(static_cast<float>(edge));
        scale.labels << (std::isinf(edge) ? QStringList{"", never}
                                          : QStringList{QString::number(edge, 'g', 4).replace('-', "−"), ""});
    }
    scale.labels << "";
    return scale;
}

}  // namespace

MapScale scaleOfFire(FireMapKind kind, const Settings& settings) {
    const std::vector rising{kWithinLimit[3], kWithinLimit[2], kWithinLimit[0],
                             kBeyondLimit[0], kBeyondLimit[1], kBeyondLimit[2]};
    std::vector falling{kBeyondLimit[2], kBeyondLimit[1], kBeyondLimit[0],
                        kWithinLimit[0], kWithinLimit[1], kWithinLimit[2]};
    const double height_m = settings.tenable_height_m;
    const double sight_m = settings.tenable_visibility_m;
    const std::vector<double> times_s{60, 120, 180, 300, 600, kInfinity};
    switch (kind) {
        case FireMapKind::Temperature:
            return steppedScale(QObject::tr("Temperature (°C) at %1 m").arg(height_m),
                                {25, 40, kAirTemperatureLimitC, 100, 200}, rising);
        case FireMapKind::Fed:
            return steppedScale(QObject::tr("FED, toxic or thermal, at %1 m").arg(height_m),
                                {0.01, 0.1, kFedLimit, 1, 3}, rising);
        case FireMapKind::Visibility:
            return steppedScale(QObject::tr("Visibility (m) at %1 m").arg(height_m),
                                {0.2 * sight_m, 0.5 * sight_m, sight_m, 1.5 * sight_m, 2.5 * sight_m}, falling);
        case FireMapKind::LayerHeight:
            falling.push_back(kWithinLimit[3]);
            return steppedScale(QObject::tr("Smoke layer height (m)"),
                                {0.25 * height_m, 0.5 * height_m, height_m, height_m + 0.5, height_m + 2, kInfinity},
                                falling, QObject::tr("none"));
        case FireMapKind::Aset:
            return steppedScale(
                QObject::tr("ASET (s)"), times_s,
                {0xFFB8341F, 0xFFD9623F, 0xFFEC8A5A, 0xFFF5AE7E, 0xFFFAD3B0, 0xFFFDF0D5, kWithinLimit[2]},
                QObject::tr("later"));
        case FireMapKind::Rset:
            return steppedScale(
                QObject::tr("RSET (s)"), times_s,
                {0xFFFDE9F3, 0xFFEFCBEA, 0xFFD9A9DD, 0xFFBC86CE, 0xFF9C63BC, 0xFF7A42A3, kBeyondLimit[2]},
                QObject::tr("not left"));
        case FireMapKind::Margin:
            break;
    }
    // A margin that is positive but less than the one required is yellow.
    const double required_s = settings.required_margin_s;
    const double step_s = required_s > 0 ? required_s : 60;
    falling[3] = required_s > 0 ? 0xFFFBE9A0 : falling[3];
    return steppedScale(QObject::tr("Margin, ASET less RSET (s)"), {-120, -30, 0, step_s, 3 * step_s}, falling);
}

MapScale scaleOf(const FireMap& map) {
    MapScale scale = scaleOfFire(map.kind, map.world->scene.settings);
    if (!isByRoom(map.kind)) {
        const DisplayUnits units(map.world->scene.units);
        const std::string_view si_unit = std::array{"°C", "m", "m", ""}.at(static_cast<Index>(map.kind));
        for (QString& label : scale.labels) {
            label = units.convertedNumber(label, si_unit);
        }
        scale.title = units.converted(scale.title) + QObject::tr(" after %1 s").arg(std::floor(map.time_s));
    }
    if (map.kind == FireMapKind::Rset || map.kind == FireMapKind::Margin) {
        scale.note = map.is_forecast
                         ? QObject::tr("This map needs a run.")
                         : QObject::tr("Fire followed to %1 s. Pale grey rooms were unused.").arg(map.followed_s);
    } else {
        scale.note = (map.is_forecast ? QObject::tr("Forecast for the empty building, followed to %1 s.")
                                      : QObject::tr("This run, with the fire followed to %1 s."))
                         .arg(map.followed_s);
    }
    return scale;
}

QString valueText(float value, const FireMap& map, Index room) {
    if (std::isnan(value) || (isByRoom(map.kind) && room >= map.rooms.size())) {
        return {};
    }
    if (isByRoom(map.kind)) {
        const auto part = [&](const QString& name, FireMapKind kind) {
            const QString text = QString::fromStdString(map.rooms[room].textOf(kind));
            return name + ' ' + text + (!text.isEmpty() && text.back().isDigit() ? " s" : "");
        };
        const QString aset = part("ASET", FireMapKind::Aset);
        return map.rooms[room].isUsed()
                   ? aset + part(", RSET", FireMapKind::Rset) + part(", margin", FireMapKind::Margin)
                   : aset;
    }
    if (std::isinf(value)) {
        return value == kNoData ? QObject::tr("no data") : QObject::tr("no smoke layer");
    }
    const std::array formats{QObject::tr("%1 °C"), QObject::tr("smoke layer at %1 m"), QObject::tr("visibility %1 m"),
                             QObject::tr("FED %1")};
    return DisplayUnits(map.world->scene.units)
        .converted(formats.at(static_cast<Index>(map.kind)).arg(value, 0, 'f', map.kind == FireMapKind::Fed ? 3 : 1));
}

}  // namespace earshot
