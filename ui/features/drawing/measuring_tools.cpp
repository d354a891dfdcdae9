#include "ui/features/drawing/drawing_tools.h"
#include "ui/features/drawing/points_tool.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

class MeasureTool : public PointsTool {
public:
    using PointsTool::PointsTool;

    QString hint() const override {
        return points().size() < 2
                   ? QObject::tr(
                         "Click two points to measure between them, or more to follow a path. Esc starts again.")
                   : QObject::tr("Measured: %1. Click to go on, or Esc to start again.")
                         .arg(shownLength(lengthOf(points())));
    }

protected:
    bool tryComplete(const Ring& /*points*/) override { return false; }

    void show(const Ring& points, Sketch& sketch) const override {
        PointsTool::show(points, sketch);
        const Vec2 last = sketch.measured.back().to - sketch.measured.back().from;
        sketch.note = QObject::tr("%1 in all, heading %2°")
                          .arg(shownLength(lengthOf(points)))
                          .arg(std::round(10 * toDegrees(std::atan2(last.y, last.x))) / 10);
    }

private:
    static double lengthOf(const Ring& points) {
        double total_m = 0;
        for (Index i = 1; i < points.size(); ++i) {
            total_m += distance(points[i - 1], points[i]);
        }
        return total_m;
    }
};

class ScaleTool : public PointsTool {
public:
    using PointsTool::PointsTool;

    QString hint() const override {
        if (underlay() == kNone) {
            return QObject::tr("This storey has no underlay. Add one from the Draw menu, or drop a picture here.");
        }
        return points().size() < 2
                   ? QObject::tr("To scale the picture, click two points of it whose distance you know.")
                   : QObject::tr("Type the true distance between them, and press Enter.");
    }

    bool acceptsTypedInput() const override { return points().size() == 2; }

    void enter(const QString& typed) override {
        const Index chosen = underlay();
        if (points().size() < 2 || chosen == kNone) {
            return;
        }
        const double true_m = typedLength(typed).value_or(0);
        const double factor = true_m / distance(points()[0], points()[1]);
        if (!fieldFor(&Underlay::width_m).range.holds(context().scene().underlays[chosen].width_m * factor)) {
            throw InputError({"length", ""}, "Type the true distance, such as 20 or 65'6.");
        }
        const Vec2 first = points()[0];
        context().document.editAndSelect(QObject::tr("Scale underlay"), [&](Scene& scene) {
            // While there is nothing to line up with, the first point becomes the origin, so that the grid fits it.
            const bool has_no_rooms =
                std::ranges::all_of(scene.storeys, [](const Storey& storey) { return storey.rooms.empty(); });
            Underlay& scaled = scene.underlays[chosen];
            scaled.at = roundedLength((has_no_rooms ? Vec2{} : first) + (scaled.at - first) * factor);
            scaled.width_m = roundedLength(scaled.width_m * factor);
            return Items();
        });
        cancel();
        context().frame(boundsOf(corners()));
        context().finish();
    }

protected:
    /// Snaps only to the underlay's own corners and lines, and to alignment with the first point.
    Snap snap(const PlanPointer& pointer) const override {
        const double reach_m = context().snapRules(pointer.modifiers).reach_m;
        for (const Vec2 corner : corners()) {
            if (distance(corner, pointer.at) < reach_m) {
                return {corner, Snap::Kind::Corner};
            }
        }
        Snapper snapper;
        if (const Index chosen = underlay(); chosen != kNone) {
            snapper.addDrawing(context().document.attachments().lines(context().scene().underlays[chosen]));
        }
        return snapper(pointer.at, {0, reach_m / 2}, points().size() == 1 ? points() : Ring());
    }

    bool tryComplete(const Ring& points) override { return points.size() > 2 || underlay() == kNone; }

    void show(const Ring& points, Sketch& sketch) const override {
        sketch.path = {points[0], points[1]};
        sketch.note = points.size() > 2 ? QObject::tr("Type the true distance") : QString();
    }

private:
    Index underlay() const {
        Index found = kNone;
        for (const Item& item : itemsOn(context().scene(), context().storey)) {
            if (item.kind == ItemKind::Underlay &&
                !holds(context().document.selection(), {ItemKind::Underlay, found})) {
                found = item.index;
            }
        }
        return found;
    }

    Ring corners() const {
        const Index chosen = underlay();
        if (chosen == kNone) {
            return {};
        }
        const Underlay& own = context().scene().underlays[chosen];
        return cornersOf(own, context().document.attachments().aspectOf(own));
    }
};

}  // namespace

std::unique_ptr<PlanTool> makeMeasureTool(PlanContext& context) {
    return std::make_unique<MeasureTool>(context);
}

std::unique_ptr<PlanTool> makeScaleTool(PlanContext& context) {
    return std::make_unique<ScaleTool>(context);
}

}  // namespace earshot
