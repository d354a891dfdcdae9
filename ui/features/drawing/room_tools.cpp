#include "core/project/editing/rooms.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/features/drawing/points_tool.h"

namespace earshot {

namespace {

class RectangleTool : public PointsTool {
public:
    using PointsTool::PointsTool;

    QString hint() const override {
        return points().empty() ? QObject::tr("Click one inside corner, or drag. Ctrl turns snapping off.")
                                : QObject::tr("Click the opposite corner, or type a size such as 4x5 and press Enter.");
    }

protected:
    // Snapping into line with the first corner would give a rectangle of no area.
    Snap snap(const PlanPointer& pointer) const override {
        return context().snapper()(pointer.at, context().snapRules(pointer.modifiers));
    }

    Vec2 stepFor(const QString& typed) const override {
        const Vec2 size = typedStep(typed, {1, 0});
        const Vec2 toward = hover() - points().front();
        return {size.x * (toward.x < 0 ? -1 : 1), (size.y == 0 ? size.x : size.y) * (toward.y < 0 ? -1 : 1)};
    }

    bool tryComplete(const Ring& points) override {
        if (points.size() < 2 || points[0] == points[1]) {
            return false;
        }
        addOutline(context(), context().options.outline_kind, cornersAround(points));
        return true;
    }

    void show(const Ring& points, Sketch& sketch) const override {
        sketch.area = sketch.path = cornersAround(points);
        sketch.path.push_back(sketch.path.front());
        sketch.measured = {edgeOf(sketch.area, 0), edgeOf(sketch.area, 1)};
    }

private:
    static Ring cornersAround(const Ring& points) { return ringOf(boundsOf(points)); }
};

class PolygonTool : public PointsTool {
public:
    /// Without a `kind`, it draws the one that is chosen in the options.
    PolygonTool(PlanContext& context, std::optional<ItemKind> kind) : PointsTool(context), kind_(kind) {}

    QString hint() const override {
        return points().empty() ? QObject::tr("Click each inside corner in turn. Ctrl turns snapping off.")
                                : QObject::tr(
                                      "Click the next corner, or type a length. The first corner, or Enter, closes it. "
                                      "Backspace goes back.");
    }

protected:
    Snap snap(const PlanPointer& pointer) const override {
        const bool closes = points().size() > 2 && distance(pointer.at, points().front()) < 8 * context().metres_per_px;
        return closes ? Snap{points().front(), Snap::Kind::Corner} : PointsTool::snap(pointer);
    }

    bool tryComplete(const Ring& points) override {
        const bool is_closed =
            points.size() > 3 && (points.back() == points.front() || points.back() == points[points.size() - 2]);
        if (is_closed) {
            addOutline(context(), kind_.value_or(context().options.outline_kind), {points.begin(), points.end() - 1});
        }
        return is_closed;
    }

    void show(const Ring& points, Sketch& sketch) const override {
        PointsTool::show(points, sketch);
        sketch.area = points;
    }

private:
    std::optional<ItemKind> kind_;
};

class WallTool : public PointsTool {
public:
    using PointsTool::PointsTool;

    QString hint() const override {
        return points().empty()
                   ? QObject::tr("Click where a wall starts, to split a room with it.")
                   : QObject::tr("Click further along it. It runs from side to side of each room that it enters.");
    }

protected:
    bool tryComplete(const Ring& points) override {
        if (points.size() < 2 || points[0] == points[1]) {
            return false;
        }
        context().document.editAndSelect(QObject::tr("Split room"), [&](Scene& scene) {
            Items added = splitRooms(scene, context().storey, {points[0], points[1]}, context().options.wall_m);
            return added.empty() ? throw InputError({"wall", ""}, "A wall must cross a room, with floor on both sides.")
                                 : added;
        });
        return true;
    }
};

}  // namespace

std::unique_ptr<PlanTool> makeRectangleTool(PlanContext& context) {
    return std::make_unique<RectangleTool>(context);
}

std::unique_ptr<PlanTool> makePolygonTool(PlanContext& context) {
    return std::make_unique<PolygonTool>(context, std::nullopt);
}

std::unique_ptr<PlanTool> makeSmokeZoneTool(PlanContext& context) {
    return std::make_unique<PolygonTool>(context, ItemKind::SmokeZone);
}

std::unique_ptr<PlanTool> makeWallTool(PlanContext& context) {
    return std::make_unique<WallTool>(context);
}

}  // namespace earshot
