#include "ui/report/sheets/printed_plan.h"

#include <numbers>

#include <QObject>

#include "core/export/documents/device_list.h"
#include "core/project/editing/walls.h"
#include "ui/report/paper_text.h"
#include "ui/report/sheets/sheet_legend.h"
#include "ui/views/plan/plan_painter.h"
#include "ui/views/plan/plan_style.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/charts/picture_file.h"

namespace earshot {
namespace {

constexpr double kCloudRadiusPx = 18;

/// Returns twice the distance from the point to the nearest side of the outline, along X and along Y.
Vec2 clearSizeAbout(Vec2 point, const Ring& outline) {
    const Vec2 size = boundsOf(outline).size();
    const auto clear_share = [&](Vec2 reach) {
        double share = 1;
        for (const Segment& side : edgesOf(outline)) {
            for (const Vec2 end : {point + reach, point - reach}) {
                share = std::min(share, crossing({point, end}, side).value_or(1));
            }
        }
        return share;
    };
    return {size.x * clear_share({size.x / 2, 0}), size.y * clear_share({0, size.y / 2})};
}

/// Paints in the pixels of a screen, from the top left of the plan's area.
class PlanPrinter {
public:
    PlanPrinter(QPainter& painter, QSizeF size_px, double metres_per_px, const PlanSheet& sheet,
                const PrintStyle& style)
        : painter_(painter),
          sheet_(sheet),
          style_(style),
          scene_(sheet.world->scene),
          building_(sheet.world->building()),
          plan_(painter, camera_, scene_.units) {
        camera_.setViewSize(size_px * style.reduction);
        const Vec2 half_m = Vec2{size_px.width(), size_px.height()} * (metres_per_px / 2);
        const Vec2 centre = building_.origin + (building_.bounds.empty() ? Vec2{} : building_.bounds.centre());
        camera_.frame({centre - half_m, centre + half_m}, 0);
        plan_.useOnPaper();
        plan_.reserveBadgesIn(space_);
    }

    Index paint() {
        building();
        routes();
        plan_.escapePaths(building_, sheet_.paths, sheet_.storey);
        if (style_.devices == ShownDevices::All) {
            plan_.cables(*sheet_.world, sheet_.storey);
        }
        symbols();
        if (sheet_.names_zones) {
            plan_.zoneLabels(scene_, sheet_.storey);
        }
        namedPlaces();
        for (const Index room : building_.storeys[sheet_.storey].rooms) {
            roomLabel(room);
        }
        if (style_.devices == ShownDevices::All) {
            tags();
        }
        return tags_left_out_;
    }

private:
    void building() {
        const Storey& storey = scene_.storeys[sheet_.storey];
        plan_.setGrey(style_.architects != nullptr);
        plan_.rooms(storey, building_.storeys[sheet_.storey].envelope, building_.origin, false);
        if (!sheet_.grid.values.empty()) {
            plan_.map(storey, mapImage(sheet_.grid, sheet_.map_scale),
                      {sheet_.grid.bounds.low + building_.origin, sheet_.grid.bounds.high + building_.origin});
        }
        if (style_.architects != nullptr) {
            underlays(*style_.architects);
        }
        plan_.fittings(scene_, sheet_.storey);
        plan_.setGrey(false);
    }

    /// Only the part of an underlay that is near the building is shown, since its file may hold other plans.
    void underlays(const ArchitectsPlan& architects) {
        constexpr double kBeyondM = 3;
        const Box shown = building_.bounds.grown(kBeyondM);
        painter_.save();
        painter_.setClipRect(
            QRectF(camera_.pixelOf(shown.low + building_.origin), camera_.pixelOf(shown.high + building_.origin))
                .normalized() &
            QRectF({}, camera_.viewSize()));
        for (auto [underlay, picture] : architects.pictures) {
            underlay.opacity = 0.35;
            plan_.underlay(underlay, picture);
        }
        plan_.linework(architects.lines, 1);
        painter_.restore();
    }

    void routes() {
        painter_.setPen(QPen(QColor(kExitGreen), 1.2, Qt::SolidLine, Qt::RoundCap));
        painter_.setBrush(QColor(kExitGreen));
        for (const TravelRoute& route : sheet_.routes) {
            for (const TravelLeg& leg : route) {
                if (building_.cells[leg.cell].storey == sheet_.storey) {
                    painter_.drawLine(camera_.pixelOf(leg.line.from + building_.origin),
                                      camera_.pixelOf(leg.line.to + building_.origin));
                }
            }
            painter_.drawEllipse(camera_.pixelOf(route.front().line.from + building_.origin), 1.5, 1.5);
        }
    }

    void symbols() {
        for (const auto& [symbol, at] : printedSymbolsOn(scene_, sheet_.storey)) {
            if (style_.devices == ShownDevices::All ||
                (style_.devices == ShownDevices::Panel && symbol.kind == DeviceKind::Panel)) {
                // An aimed alarm stands out from its wall, so that two which are back to back stay apart.
                constexpr double kStandOffPx = 9;
                const Vec2 ahead = symbol.facing_deg ? directionAt(toRadians(*symbol.facing_deg)) : Vec2{};
                const QPointF centre = camera_.pixelOf(at + ahead * (kStandOffPx * camera_.metresPerPixel()));
                paintDeviceSymbol(painter_, symbol, centre);
                space_.reserve(symbolBounds(symbol, centre));
            }
        }
        for (const DeviceChange& change : changesHere()) {
            paintRevisionCloud(painter_, camera_.pixelOf(change.device.at), kCloudRadiusPx,
                               change.kind == DeviceChange::Kind::Removed);
            space_.reserve(boxAbout(change.device.at, kCloudRadiusPx));
        }
    }

    std::vector<DeviceChange> changesHere() const {
        std::vector<DeviceChange> here;
        std::ranges::copy_if(style_.changes, std::back_inserter(here), [this](const DeviceChange& change) {
            return change.device.storey == scene_.storeys[sheet_.storey].id &&
                   QRectF({}, camera_.viewSize()).contains(camera_.pixelOf(change.device.at));
        });
        return here;
    }

    QRectF boxAbout(Vec2 at, double reach_px) const {
        return QRectF(-reach_px, -reach_px, 2 * reach_px, 2 * reach_px).translated(camera_.pixelOf(at));
    }

    /// Names the refuges and the lifts, the panel of a zone plan, and the fires and probes of a scenario.
    void namedPlaces() {
        for (const PlanMark& mark : marksOn(scene_, sheet_.storey, camera_.metresPerPixel())) {
            const auto name = [&](const QString& text, QRgb colour) {
                // NOLINTNEXTLINE(readability-suspicious-call-argument): light on dark is meant.
                plan_.badge(text, camera_.pixelOf(mark.at), kPlanFloor, colour);
            };
            const ItemKind kind = mark.item.kind;
            if (kind == ItemKind::Refuge) {
                name(QObject::tr("Refuge"), kAccent);
            } else if (kind == ItemKind::Lift) {
                const bool evacuates = scene_.lifts[mark.item.index].isForEvacuation();
                name(evacuates ? QObject::tr("Evacuation lift") : QObject::tr("Lift"),
                     evacuates ? kExitGreen : kMutedForeground);
            } else if (kind == ItemKind::Panel && style_.devices == ShownDevices::Panel) {
                tag(QObject::tr("YOU ARE HERE"), mark.at, kAlarmRed);
            } else if (kind == ItemKind::Fire && style_.architects == nullptr) {
                name(QObject::tr("Fire"), kFlameOrange);
            } else if (kind == ItemKind::Probe && style_.architects == nullptr) {
                name(plainText(scene_.probes[mark.item.index].id).left(20), kPathColour);
            }
        }
    }

    void tags() {
        for (const FittedDevice& device : devicesOf(scene_, building_)) {
            if (device.storey == sheet_.storey) {
                std::string text = device.tag;
                for (const std::string& part : {device.setting, device.circuit}) {
                    text += style_.architects != nullptr && !part.empty() ? " · " + part : "";
                }
                tag(plainText(text), device.at, kForeground);
            }
        }
        for (const DeviceChange& change : changesHere()) {
            if (change.kind == DeviceChange::Kind::Removed) {
                tag(plainText(change.device.tag + " removed"), change.device.at, kPathColour);
            }
        }
    }

    /// A tag that cannot stand beside its symbol has a leader to it.
    void tag(const QString& text, Vec2 at, QRgb colour) {
        constexpr int kTypePx = 11;
        const QRectF symbol = boxAbout(at, kSymbolReachPx);
        const std::optional<QRectF> box =
            space_.takeNear(symbol, {textWidthPx(text, kTypePx, true) + 4, kTypePx + 3}, {{}, camera_.viewSize()});
        if (!box) {
            ++tags_left_out_;
            return;
        }
        if (!symbol.adjusted(-3, -3, 3, 3).intersects(*box)) {
            QLineF leader(QPointF(std::clamp(symbol.center().x(), box->left(), box->right()),
                                  std::clamp(symbol.center().y(), box->top(), box->bottom())),
                          symbol.center());
            leader.setLength(leader.length() - 8);
            painter_.setPen(QPen(QColor(colour), 0.7));
            painter_.drawLine(leader);
        }
        painter_.fillRect(*box, QColor(255, 255, 255, 215));
        writeLine(painter_, text, *box, kTypePx, colour, Qt::AlignHCenter, true);
    }

    QString verdictText(Index room) const {
        if (!sheet_.room_values.empty()) {
            return sheet_.room_values[static_cast<qsizetype>(room)];
        }
        if (!sheet_.coverage || !sheet_.coverage->rooms[room].required_dba) {
            return {};
        }
        const RoomVerdict& verdict = sheet_.coverage->rooms[room];
        const QString level =
            verdict.worst_dba > 0 ? QString::number(std::floor(verdict.worst_dba)) : QObject::tr("silent");
        return verdict.passed ? level : QObject::tr("%1 fails").arg(level);
    }

    /// Labels a room. If the label does not fit between the walls of an irregular room, it may cross one.
    void roomLabel(Index room) {
        const BuiltRoom& built = building_.rooms[room];
        const Room& drawn = scene_.storeys[built.storey].rooms[built.scene_index];
        const Vec2 middle = middleOfRoom(drawn);
        if (!fitLabel(room, middle, clearSizeAbout(middle, drawn.outline))) {
            fitLabel(room, middle, built.bounds.size());
        }
    }

    /// Draws a label in the largest type that fits, rotated if the space is narrow. Returns false if none fits.
    bool fitLabel(Index room, Vec2 at, Vec2 space_m) {
        const QString name = plainText(building_.rooms[room].id);
        const QString verdict = verdictText(room);
        const Vec2 space_px = space_m / camera_.metresPerPixel();
        const QPointF middle = camera_.pixelOf(at);
        for (const auto& [size_px, is_turned] :
             {std::pair{12, false}, {10, false}, {10, true}, {8, false}, {8, true}}) {
            const QSizeF space = is_turned ? QSizeF(space_px.y, space_px.x) : QSizeF(space_px.x, space_px.y);
            const QRectF widest(0, 0, space.width() - 6, 1000);
            const QFont font = fontFor(name, paperFont(size_px));
            const QSizeF text = QFontMetricsF(font).boundingRect(widest, Qt::TextWordWrap, name).size();
            const double verdict_px = verdict.isEmpty() ? 0 : size_px + 3;
            QRectF box(0, 0,
                       std::max(text.width(), QFontMetricsF(paperFont(size_px, true)).horizontalAdvance(verdict)) + 2,
                       text.height() + verdict_px);
            if (box.width() > space.width() - 3 || box.height() > space.height() - 2) {
                continue;
            }
            box.moveCenter({});
            const QRectF taken =
                takeInRoom((is_turned ? box.transposed() : box).size(), middle, {space_px.x, space_px.y});
            painter_.save();
            painter_.translate(taken.center());
            painter_.rotate(is_turned ? -90 : 0);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(QColor(255, 255, 255, 150));
            painter_.drawRoundedRect(box, 3, 3);
            painter_.setFont(font);
            painter_.setPen(QColor(style_.architects != nullptr ? kMutedForeground : kForeground));
            painter_.drawText(box, Qt::AlignHCenter | Qt::TextWordWrap, name);
            writeLine(painter_, verdict, box.adjusted(-2, text.height(), 2, 0), size_px,
                      sheet_.coverage && !sheet_.coverage->rooms[room].passed ? kFailColour : kForeground,
                      Qt::AlignHCenter, true);
            painter_.restore();
            return true;
        }
        return false;
    }

    /// Takes the free place for a label that is nearest to the middle of a room, or else the middle itself.
    QRectF takeInRoom(QSizeF size, QPointF middle, QSizeF room_size) {
        QRectF box({}, size);
        QRectF room({}, room_size.boundedTo(size + QSizeF(240, 120)));
        box.moveCenter(middle);
        room.moveCenter(middle);
        if (space_.take(box)) {
            return box;
        }
        const std::optional<QRectF> moved = space_.takeNear({middle, QSizeF(0, 0)}, size, room);
        if (!moved) {
            space_.reserve(box);
        }
        return moved.value_or(box);
    }

    QPainter& painter_;
    const PlanSheet& sheet_;
    const PrintStyle& style_;
    const Scene& scene_;
    const Building& building_;
    PlanCamera camera_;
    LabelSpace space_;
    PlanPainter plan_;
    Index tags_left_out_ = 0;
};

}  // namespace

Index paintPrintedPlan(QPainter& painter, const QRectF& area, double metres_per_px, const PlanSheet& sheet,
                       const PrintStyle& style) {
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(1 / style.reduction, 1 / style.reduction);
    const Index tags_left_out = PlanPrinter(painter, area.size(), metres_per_px, sheet, style).paint();
    painter.restore();
    return tags_left_out;
}

void paintRevisionCloud(QPainter& painter, QPointF centre, double radius_px, bool is_removed) {
    constexpr int kArcs = 9;
    const auto point_at = [&](double arcs, double reach) {
        const Vec2 way = directionAt(2 * std::numbers::pi * arcs / kArcs) * (reach * radius_px);
        return centre + QPointF(way.x, way.y);
    };
    QPainterPath cloud(point_at(0, 0.8));
    for (int arc = 0; arc < kArcs; ++arc) {
        cloud.quadTo(point_at(arc + 0.5, 1.25), point_at(arc + 1, 0.8));
    }
    for (int stroke = 0; is_removed && stroke < 2; ++stroke) {
        cloud.moveTo(point_at(kArcs * (1 + 2 * stroke) / 8.0, 0.5));
        cloud.lineTo(point_at(kArcs * (5 + 2 * stroke) / 8.0, 0.5));
    }
    painter.strokePath(cloud, QPen(QColor(kPathColour), 1.2));
}

}  // namespace earshot
