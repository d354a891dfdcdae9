// The parts of PlanPainter that paint over the plan: the selection, a tool's sketch, the legend and the scale bar.

#include <set>

#include "ui/views/overlay.h"
#include "ui/views/plan/plan_painter.h"
#include "ui/views/plan/plan_style.h"

namespace earshot {

void PlanPainter::highlight(const Scene& scene, Index storey, const Items& items, QRgb colour) {
    const std::set<Item> chosen(items.begin(), items.end());
    style(colour, 2, withOpacity(colour, 0.12));
    for (const Item& item : chosen) {
        highlightMembers(scene, storey, item);
        const Ring points = filter_.shows(item.kind) && isOn(scene, item, storey) ? pointsOf(scene, item) : Ring();
        if (points.size() == 2 && isLine(item.kind)) {
            const double half_m = kPlanOuterWallM + 2 * camera_.metresPerPixel();
            painter_.drawPolygon(camera_.pixelsOf(strip({points[0], points[1]}, -half_m, half_m)));
        } else if (!points.empty() && item.kind == ItemKind::Stair) {
            painter_.drawPolygon(camera_.pixelsOf(footprintOf(scene.stairs[item.index])), Qt::WindingFill);
        } else if (hasOutline(item.kind)) {
            shape(points);
        }
    }
    for (const PlanMark& mark :
         chosen.empty() ? std::vector<PlanMark>() : marksOn(scene, storey, camera_.metresPerPixel(), filter_)) {
        if (chosen.contains(mark.item)) {
            painter_.drawEllipse(camera_.pixelOf(mark.at), 12, 12);
        }
    }
}

void PlanPainter::ring(Vec2 at, QRgb colour) {
    style(colour, 2.5);
    painter_.drawEllipse(camera_.pixelOf(at), 22, 22);
}

void PlanPainter::badge(const QString& text, QPointF centre_px, QRgb pen_colour, QRgb background) {
    painter_.setFont(planFont(11, true));
    QRectF box(0, 0, std::max(painter_.fontMetrics().horizontalAdvance(text) + 10, 17), 17);
    box.moveCenter(centre_px);
    if (QRectF({}, camera_.viewSize()).contains(centre_px)) {
        box.moveLeft(std::max(std::min(box.left(), camera_.viewSize().width() - box.width()), 0.0));
    }
    if (badges_ != nullptr) {
        badges_->reserve(box);
    }
    style(0, 0, background);
    painter_.drawRoundedRect(box, 8, 8);
    style(pen_colour, 1);
    painter_.drawText(box, Qt::AlignCenter, text);
}

QPointF PlanPainter::lengthLabelAt(const Segment& segment) const {
    const Vec2 side = -segment.leftNormal();
    return camera_.pixelOf(segment.middle() + Vec2{side.x * 30, side.y * 16} * camera_.metresPerPixel());
}

void PlanPainter::measure(const Segment& segment) {
    if (pixels(segment.span()) > 18) {
        badge(QString::fromStdString(lengthText(segment.span(), unit_)), lengthLabelAt(segment), kAccent, 0xE8FFFFFF);
    }
}

void PlanPainter::sketch(const Sketch& sketch, QPointF pointer_px) {
    if (sketch.ghost) {
        painter_.setOpacity(0.65);
        rooms(sketch.ghost->storeys.front(), {}, {}, true);
        fittings(*sketch.ghost, 0);
        marks(*sketch.ghost, 0);
        painter_.setOpacity(1);
    }
    style(0, 0, withOpacity(kAccent, 0.14));
    painter_.drawPolygon(camera_.pixelsOf(sketch.area));
    style(kAccent, 2);
    painter_.drawPolyline(camera_.pixelsOf(sketch.path));
    if (sketch.snap) {
        style(kPathColour, 1, 0, Qt::DashLine);
        std::ranges::for_each(sketch.snap->guides, [this](const Segment& guide) { line(guide); });
        const bool is_firm = sketch.snap->kind >= Snap::Kind::Wall;
        const double rounding = sketch.snap->kind == Snap::Kind::Corner ? 0 : 6;
        style(is_firm ? kPathColour : kAccent, 1.8);
        painter_.drawRoundedRect(QRectF(-5, -5, 10, 10).translated(camera_.pixelOf(sketch.snap->at)), rounding,
                                 rounding);
    }
    style(kAccent, 1.5, kPlanFloor);
    for (const QPointF handle : camera_.pixelsOf(sketch.handles)) {
        painter_.drawRect(QRectF(-3.5, -3.5, 7, 7).translated(handle));
    }
    if (sketch.knob) {
        const QPointF knob = camera_.pixelOf(*sketch.knob);
        painter_.drawEllipse(knob, 7, 7);
        painter_.drawArc(QRectF(-3.5, -3.5, 7, 7).translated(knob), 0, 270 * 16);
    }
    std::ranges::for_each(sketch.measured, [this](const Segment& segment) { measure(segment); });
    if (!sketch.note.isEmpty()) {
        const QPointF centre(std::min(pointer_px.x() + 30, camera_.viewSize().width() - 1),
                             std::min(pointer_px.y() + 34, camera_.viewSize().height() - 12));
        // NOLINTNEXTLINE(readability-suspicious-call-argument): light on dark is meant.
        badge(sketch.note, centre, kPlanFloor, kForeground);
    }
}

void PlanPainter::legend(const MapScale& scale) {
    const QRectF bar(camera_.viewSize().width() - 216, camera_.viewSize().height() - 26, 190, 7);
    style(0, 0, 0xE0FFFFFF);
    painter_.drawRoundedRect(bar.adjusted(-20, -18, 20, 15), 5, 5);
    painter_.fillRect(bar, QColor(kPlanFloor));
    for (Index i = 0; i < scale.bands.size(); ++i) {
        const double width_px = bar.width() / static_cast<double>(scale.bands.size());
        painter_.fillRect(QRectF(bar.left() + width_px * static_cast<double>(i), bar.top(), width_px, bar.height()),
                          QColor::fromRgba(withOpacity(scale.bands[i], kPlanMapOpacity)));
    }
    style(kForeground, 1);
    painter_.setFont(planFont(10));
    painter_.drawText(bar.adjusted(-20, -16, 20, -9), Qt::AlignCenter, scale.title);
    for (qsizetype i = 0; i < scale.labels.size(); ++i) {
        const double x = bar.left() + bar.width() * static_cast<double>(i) /
                                          static_cast<double>(std::max<qsizetype>(scale.labels.size() - 1, 1));
        painter_.drawText(QRectF(x - 40, bar.bottom(), 80, 14), Qt::AlignCenter, scale.labels[i]);
    }
}

void PlanPainter::refusal(const QString& message) {
    if (!message.isEmpty()) {
        badge(message, {camera_.viewSize().width() / 2, 16}, 0xFFFFFFFF, kFailColour);
    }
}

void PlanPainter::scaleBar() {
    const auto [text, length_px] = scaleBarFor(camera_.metresPerPixel(), unit_);
    const QRectF bar(16, camera_.viewSize().height() - 16, length_px, 3);
    painter_.fillRect(bar, QColor(themed(kForeground)));
    badge(text, bar.center() - QPointF(0, 12), kForeground, 0);
}

}  // namespace earshot
