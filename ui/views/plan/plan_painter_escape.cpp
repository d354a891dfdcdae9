// The part of PlanPainter that paints the worst paths of the means of escape.

#include "ui/views/plan/plan_painter.h"
#include "ui/views/plan/plan_style.h"
#include "ui/widgets/display_units.h"

namespace earshot {
namespace {

/// Returns whether a cell is in a storey's plan, which shows the stairs that lead both up and down from it.
bool isInPlanOf(const Building& building, const Cell& cell, Index storey) {
    return cell.storey == storey || (cell.stair != kNone && building.stairs[cell.stair].top == storey);
}

}  // namespace

void PlanPainter::escapePaths(const Building& building, std::span<const DrawnPath> paths, Index storey) {
    constexpr double kLabelOffsetPx = 24;
    for (const DrawnPath& path : paths) {
        if (!path.distance.worst || path.distance.worst->route.empty()) {
            continue;
        }
        const WorstPath& worst = *path.distance.worst;
        const TravelRoute& route = worst.route;
        QPainterPath drawn;
        for (const TravelLeg& leg : route) {
            if (isInPlanOf(building, building.cells[leg.cell], storey)) {
                drawn.moveTo(camera_.pixelOf(leg.line.from + building.origin));
                drawn.lineTo(camera_.pixelOf(leg.line.to + building.origin));
            }
        }
        // A path that only passes through this storey is dotted.
        const bool starts_here = building.rooms[path.room].storey == storey;
        const Qt::PenStyle dashes = starts_here ? Qt::SolidLine : Qt::DotLine;
        painter_.strokePath(drawn, QPen(Qt::white, starts_here ? 4.5 : 0.1, dashes, Qt::RoundCap));
        painter_.strokePath(drawn, QPen(QColor(kPathColour), 2.2, dashes, Qt::RoundCap));
        if (!starts_here) {
            continue;
        }
        const Segment& first = route.front().line;
        const QPointF start_px = camera_.pixelOf(first.from + building.origin);
        painter_.setPen(QPen(Qt::white, 1));
        painter_.setBrush(QColor(kPathColour));
        painter_.drawEllipse(start_px, 4, 4);
        const Vec2 ahead = first.direction() * kLabelOffsetPx;
        const DisplayUnit unit = DisplayUnits(unit_).unitFor("m");
        painter_.setFont(planFont(10, true));
        const QString text = QString("%1 %2").arg(unit.from_si(worst.length_m), 0, 'f', 1).arg(unit.symbol);
        QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 8, 15);
        box.moveCenter(start_px + QPointF(1.3 * ahead.x, -ahead.y));
        if (badges_ != nullptr) {
            badges_->reserve(box);
        }
        painter_.drawRoundedRect(box, 7, 7);
        painter_.drawText(box, Qt::AlignCenter, text);
    }
}

}  // namespace earshot
