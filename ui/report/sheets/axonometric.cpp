#include "ui/report/sheets/axonometric.h"

#include <QPainterPath>

#include "core/export/documents/device_list.h"
#include "ui/report/paper_text.h"
#include "ui/views/meshes/building_mesh.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

/// Paints a storey in metres of the picture's plane, in which Y is down.
class AxonometricStorey {
public:
    AxonometricStorey(QPainter& painter, const World& world, Index storey)
        : painter_(painter), world_(world), building_(world.building()), storey_(storey) {}

    /// Projects a point that is at a height above its floor.
    static QPointF projected(Vec2 at, double height_m) {
        const Vec2 turned = rotated(at, toRadians(25));
        return {turned.x, -0.55 * turned.y - 0.84 * height_m};
    }

    void paint(double line_m) {
        painter_.setPen(QPen(QColor(kWallTop), line_m, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        for (const Polygon& piece : building_.storeys[storey_].envelope) {
            fill(piece, -kSlabM, kMutedForeground);
            fill(piece, 0, kDividerColour);
        }
        painter_.setPen(Qt::NoPen);
        for (const Index room : building_.storeys[storey_].rooms) {
            const Index compartment = world_.safety->compartment_of_room[room];
            for (const Polygon& piece : building_.rooms[room].air) {
                fill(piece, 0, compartment == kNone ? 0xFFF7F8FA : zoneColour(compartment));
            }
        }
        for (const Cell& cell : building_.cells) {
            if (cell.stair != kNone && cell.storey == storey_) {
                fill(cell.floor, 0, kDividerColour);
            }
        }
        walls(line_m);
        devices(line_m);
    }

private:
    void fill(const Polygon& area, double height_m, QRgb colour) {
        QPainterPath path;
        const auto add = [&](const Ring& ring) {
            QPolygonF corners;
            std::ranges::transform(ring, std::back_inserter(corners), [=](Vec2 at) { return projected(at, height_m); });
            path.addPolygon(corners);
            path.closeSubpath();
        };
        add(area.outline);
        std::ranges::for_each(area.holes, add);
        painter_.setBrush(QColor(colour));
        painter_.drawPath(path);
    }

    /// The walls are cut into short lengths, so that painting the furthest first hides each properly.
    void walls(double line_m) {
        const BuiltStorey& storey = building_.storeys[storey_];
        const double longest_m = std::max(1.0, length(building_.bounds.size()) / 100);
        std::vector<std::pair<Segment, bool>> panels;
        for (Index i = 0; i < storey.faces.size(); ++i) {
            const Segment& line = storey.face_lines[i];
            const int pieces = storey.faces[i].is_opening ? 0 : static_cast<int>(std::ceil(line.span() / longest_m));
            for (int piece = 0; piece < pieces; ++piece) {
                panels.emplace_back(Segment{line.at(1.0 * piece / pieces), line.at((piece + 1.0) / pieces)}, false);
            }
        }
        for (const Portal& portal : building_.portals) {
            if (portal.kind == PortalKind::Exit && portal.storey == storey_) {
                panels.emplace_back(portal.line, true);
            }
        }
        std::ranges::stable_sort(panels, {}, [](const auto& panel) { return projected(panel.first.middle(), 0).y(); });
        for (const auto& [line, is_exit] : panels) {
            const double height_m = is_exit ? 2 : kCutHeightM;
            const int shade = 225 - static_cast<int>(45 * std::abs(line.direction().y));
            const QColor colour = is_exit ? QColor(kExitGreen) : QColor(shade, shade + 3, shade + 8);
            const QLineF top(projected(line.from, height_m), projected(line.to, height_m));
            painter_.setPen(QPen(colour, line_m / 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter_.setBrush(colour);
            painter_.drawPolygon(QPolygonF{projected(line.from, 0), projected(line.to, 0), top.p2(), top.p1()});
            painter_.setPen(QPen(QColor(kWallTop), line_m));
            painter_.drawLine(top);
        }
    }

    void devices(double line_m) {
        painter_.setPen(QPen(Qt::white, line_m / 2));
        for (const FittedDevice& device : devicesOf(world_.scene, building_)) {
            if (device.storey == storey_ && device.kind != ProductKind::CallPoint) {
                painter_.setBrush(QColor(device.kind == ProductKind::Alarm ? kAlarmRed : kAccent));
                painter_.drawEllipse(projected(device.at - building_.origin, kCutHeightM), 3 * line_m, 3 * line_m);
            }
        }
    }

    QPainter& painter_;
    const World& world_;
    const Building& building_;
    Index storey_;
};

}  // namespace

void paintAxonometric(QPainter& painter, const QRectF& box, const World& world, std::span<const Index> storeys) {
    constexpr double kNamePx = 70;
    const Box plan = world.building().bounds.grown(0.5);
    QPolygonF corners;
    for (const Vec2 corner : {plan.low, plan.high, Vec2{plan.low.x, plan.high.y}, Vec2{plan.high.x, plan.low.y}}) {
        corners << AxonometricStorey::projected(corner, -kSlabM) << AxonometricStorey::projected(corner, 2);
    }
    const QRectF one_m = corners.boundingRect();
    // Storeys that are this far apart do not overlap, although their bounds do.
    const double step_m = std::min(one_m.height(), 0.62 * plan.size().y + 3);
    const QSizeF all_m(one_m.width(), one_m.height() + step_m * static_cast<double>(storeys.size() - 1));
    const double px_per_m = std::min((box.width() - kNamePx) / all_m.width(), box.height() / all_m.height());
    QPointF foot_px(box.center().x() + (kNamePx - all_m.width() * px_per_m) / 2,
                    box.center().y() + all_m.height() * px_per_m / 2);
    for (const Index storey : storeys) {
        painter.save();
        painter.translate(foot_px);
        painter.scale(px_per_m, px_per_m);
        painter.translate(-one_m.bottomLeft());
        AxonometricStorey(painter, world, storey).paint(0.7 / px_per_m);
        painter.restore();
        const QPointF name_px = foot_px + (corners[4] - one_m.bottomLeft()) * px_per_m;
        writeLine(painter, plainText(world.scene.storeys[storey].id),
                  {name_px.x() - kNamePx, name_px.y() - 10, kNamePx - 4, 14}, 9, kForeground, Qt::AlignRight, true);
        foot_px.ry() -= step_m * px_per_m;
    }
}

}  // namespace earshot
