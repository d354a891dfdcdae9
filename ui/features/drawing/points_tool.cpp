#include "ui/features/drawing/points_tool.h"

#include "core/project/editing/names.h"
#include "core/project/editing/rooms.h"
#include "ui/document/selection_edits.h"

namespace earshot {

void PointsTool::press(const PlanPointer& pointer) {
    move(pointer);
    pressed_at_ = points_.empty() ? std::optional(pointer.at) : std::nullopt;
    add(hover());
}

void PointsTool::move(const PlanPointer& pointer) {
    hover_ = snap(pointer);
}

void PointsTool::release(const PlanPointer& pointer) {
    if (const std::optional<Vec2> from = std::exchange(pressed_at_, std::nullopt);
        from && points_.size() == 1 && !coincideOnScreen(*from, pointer.at)) {
        move(pointer);
        add(hover());
    }
}

bool PointsTool::cancel() {
    return !std::exchange(points_, {}).empty();
}

void PointsTool::undoLastInput() {
    points_.resize(std::max<Index>(points_.size(), 1) - 1);
}

void PointsTool::enter(const QString& typed) {
    if (!points_.empty()) {
        add(typed.isEmpty() ? points_.back() : roundedLength(points_.back() + stepFor(typed)));
    }
}

void PointsTool::add(Vec2 point) {
    Ring longer = points_;
    longer.push_back(point);
    if (tryComplete(longer)) {
        points_.clear();
    } else if (points_.empty() || point != points_.back()) {
        points_ = longer;
    }
}

Snap PointsTool::snap(const PlanPointer& pointer) const {
    return context().snapper()(pointer.at, context().snapRules(pointer.modifiers), points_);
}

Vec2 PointsTool::stepFor(const QString& typed) const {
    return typedStep(typed, hover() - points_.back());
}

Sketch PointsTool::sketch() const {
    Sketch sketch{.handles = points_, .snap = hover_};
    if (!points_.empty()) {
        Ring all = points_;
        all.push_back(hover());
        show(all, sketch);
    }
    return sketch;
}

void PointsTool::show(const Ring& points, Sketch& sketch) const {
    sketch.path = points;
    for (Index i = 1; i < points.size(); ++i) {
        sketch.measured.push_back({points[i - 1], points[i]});
    }
}

void addOutline(PlanContext& context, ItemKind kind, const Ring& outline) {
    const DrawingOptions& options = context.options;
    requireSimple(outline);
    context.document.editAndSelect(undoTextFor(QObject::tr("Draw"), {{kind}}), [&](Scene& scene) -> Items {
        const std::string& storey = scene.storeys[context.storey].id;
        if (kind == ItemKind::Room) {
            return {addRoom(scene, context.storey, outline, options.use, options.wall_m)};
        }
        if (const Value list = listOf(scene, {kind})) {
            std::string name = std::string(nameOf(kind)) + "-1";
            std::ranges::replace(name, ' ', '-');
            name = unusedName(scene, kind, name);
            const Value added = list.append();
            *added.id() = name;
            added["storey"].as<std::string>() = storey;
            added["outline"].as<Ring>() = outline;
            return {{kind, list.size() - 1}};
        }
        const std::optional<Item> part = addPart(scene, context.storey, kind, outline);
        return part ? Items{*part} : throw InputError({"outline", ""}, "It must go in a room.");
    });
}

}  // namespace earshot
