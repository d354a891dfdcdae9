#include "core/project/editing/reshape.h"
#include "ui/document/selection_edits.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/features/drawing/plan_drag.h"

namespace earshot {

namespace {

class SelectTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    void press(const PlanPointer& pointer) override {
        pressed_ = pointer;
        at_ = pointer.at;
        hit_ = pick(pointer);
    }

    void move(const PlanPointer& pointer) override {
        at_ = pointer.at;
        endIfInvalidated();
        if (!pressed_) {
            hit_ = pick(pointer);
            return;
        }
        if (!drag_ && !is_box_selecting_ && !coincideOnScreen(pressed_->at, pointer.at)) {
            startDrag(*pressed_);
        }
        if (drag_) {
            drag_->moveTo(pointer);
        }
    }

    void release(const PlanPointer& pointer) override {
        if (pressed_ && !drag_) {
            const Items clicked = hit_ ? Items{hit_->item} : Items();
            choose(is_box_selecting_
                       ? itemsWithin(context().scene(), context().storey, boundsOf(Ring{pressed_->at, pointer.at}),
                                     metresPerPixel(), context().document.filter())
                       : clicked,
                   pointer.modifiers);
        }
        end();
    }

    void doubleClick(const PlanPointer& pointer) override {
        const std::optional<PlanHit> hit = pick(pointer);
        if (!hit || !hasOutline(hit->item.kind) || hit->part == PlanHit::Part::Whole) {
            press(pointer);
        } else if (hit->part == PlanHit::Part::Corner) {
            context().document.edit(QObject::tr("Remove corner"),
                                    [&hit](Scene& scene) { removeCorner(scene, hit->item, hit->number); });
        } else {
            const Vec2 near = Snapper()(pointer.at, {context().snapRules(pointer.modifiers).grid_m, 0}).at;
            context().document.edit(QObject::tr("Add corner"),
                                    [&](Scene& scene) { insertCorner(scene, hit->item, hit->number, near); });
        }
    }

    bool cancel() override {
        const bool was_pressed = pressed_.has_value();
        endIfInvalidated();
        if (drag_) {
            drag_->revertDrag();
        }
        end();
        return was_pressed;
    }

    void undoLastInput() override { cancel(); }

    bool acceptsTypedInput() const override { return drag_.has_value(); }

    void enter(const QString& typed) override {
        endIfInvalidated();
        if (drag_ && !typed.isEmpty()) {
            drag_->moveBy(typed);
            end();
        }
    }

    Use use() const override { return Use::Selecting; }

    QString hint() const override {
        if (drag_) {
            return QObject::tr("Type a distance and press Enter, or Esc to put it back. Ctrl turns snapping off.");
        }
        if (!hit_ || !exists(context().scene(), hit_->item)) {
            return QObject::tr("Click to select, or drag a box. Right-drag to pan, scroll to zoom.");
        }
        const QString name = QString::fromStdString(nameOf(context().scene(), hit_->item));
        if (isDistributedGroup(hit_->item)) {
            return name +
                   QObject::tr(" is spread over its rooms, so it cannot be dragged. Choose them in the inspector.");
        }
        if (hit_->part == PlanHit::Part::Whole || !hasOutline(hit_->item.kind)) {
            return name + (isMovedByDrag(*hit_) ? QObject::tr(": drag to move.")
                                                : QObject::tr(": click to select. Shift adds to the selection."));
        }
        return name + (hit_->part == PlanHit::Part::Edge
                           ? QObject::tr(": drag the wall; with Shift, only this room's. Double-click adds a corner.")
                           : QObject::tr(": drag the corner; with Shift, only this room's. Double-click removes it."));
    }

    Sketch sketch() const override {
        Sketch sketch{.knob = knob()};
        const Items& selected = context().document.selection();
        if (selected.size() == 1 && isOn(context().scene(), selected[0], context().storey)) {
            showHandles(selected[0], sketch);
        }
        if (pressed_ && is_box_selecting_) {
            sketch.area = {pressed_->at, {at_.x, pressed_->at.y}, at_, {pressed_->at.x, at_.y}};
        } else if (drag_) {
            drag_->show(sketch);
        } else if (const Ring points =
                       hit_ && exists(context().scene(), hit_->item) ? pointsOf(context().scene(), hit_->item) : Ring();
                   hit_ && hit_->part == PlanHit::Part::Edge && hit_->number < points.size()) {
            sketch.path = {points[hit_->number], edgeOf(points, hit_->number).to};
        }
        return sketch;
    }

    Qt::CursorShape cursor() const override {
        if (drag_) {
            return Qt::ClosedHandCursor;
        }
        if (hit_ && hit_->part != PlanHit::Part::Whole) {
            return Qt::SizeAllCursor;
        }
        return isOnRotationHandle(at_) || (hit_ && isMovedByDrag(*hit_)) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    }

private:
    double metresPerPixel() const { return context().metres_per_px; }

    std::optional<PlanHit> pick(const PlanPointer& pointer) const {
        const Scene& scene = context().scene();
        if (const std::optional<PlanHit>& picked = pointer.picked) {
            return exists(scene, picked->item) && picked->number < pointsOf(scene, picked->item).size() ? picked
                                                                                                        : std::nullopt;
        }
        return pickInPlan(scene, context().storey, context().document.selection(), pointer.at, metresPerPixel(),
                          context().document.filter());
    }

    /// Whether an item is an occupant group that is distributed over rooms, and so has no positions to drag.
    bool isDistributedGroup(const Item& item) const {
        return item.kind == ItemKind::Group && exists(context().scene(), item) &&
               pointsOf(context().scene(), item).empty();
    }

    /// A drag across an unselected room draws a selection box; otherwise no box could be started inside a building.
    bool isMovedByDrag(const PlanHit& hit) const {
        return !isDistributedGroup(hit.item) && (hit.part != PlanHit::Part::Whole || hit.item.kind != ItemKind::Room ||
                                                 holds(context().document.selection(), hit.item));
    }

    /// The position of the rotation handle, above the selection. A single symbol or line has none.
    std::optional<Vec2> knob() const {
        Items items = movableSelection(context().document);
        std::erase_if(items, [this](const Item& item) { return !isOn(context().scene(), item, context().storey); });
        const Box box = boundsOf(context().scene(), items);
        const bool has_handle = !box.empty() && box.low != box.high && (items.size() > 1 || !isLine(items[0].kind));
        return has_handle ? std::optional(Vec2{box.centre().x, box.high.y + 38 * metresPerPixel()}) : std::nullopt;
    }

    bool isOnRotationHandle(Vec2 at) const {
        const std::optional<Vec2> own = knob();
        return own && distance(*own, at) < 8 * metresPerPixel();
    }

    void showHandles(const Item& item, Sketch& sketch) const {
        constexpr Index kMaxDimensionedEdges = 10;
        Ring points = pointsOf(context().scene(), item);
        if (item.kind == ItemKind::Underlay) {
            const Underlay& underlay = context().scene().underlays[item.index];
            sketch.area = cornersOf(underlay, context().document.attachments().aspectOf(underlay));
        } else if (points.size() > 1) {
            sketch.handles = points;
        }
        if (item.kind == ItemKind::Door || item.kind == ItemKind::Window) {
            sketch.measured = {{points[0], points[1]}};
        } else if (hasOutline(item.kind) && points.size() <= kMaxDimensionedEdges) {
            if (signedArea(points) < 0) {
                std::ranges::reverse(points);
            }
            sketch.measured = edgesOf(points);
        }
    }

    void startDrag(const PlanPointer& pressed) {
        // An undo since the press may have taken away the corner or the wall that it found.
        hit_ = pick(pressed);
        const Items& selected = context().document.selection();
        if (!pressed.picked && selected.size() == 1 && selected[0].kind == ItemKind::Underlay) {
            drag_.emplace(context(), PlanHit{selected[0]}, pressed);
        } else if (!pressed.picked && isOnRotationHandle(pressed.at)) {
            drag_.emplace(context(), std::nullopt, pressed);
        } else if (hit_ && isMovedByDrag(*hit_)) {
            if (hit_->part != PlanHit::Part::Whole || !holds(selected, hit_->item)) {
                context().document.select({hit_->item});
            }
            drag_.emplace(context(), hit_, pressed);
        } else {
            is_box_selecting_ = true;
        }
    }

    void choose(const Items& items, Qt::KeyboardModifiers modifiers) {
        Items selected = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)
                             ? movableSelection(context().document)
                             : Items();
        for (const Item& item : items) {
            if (std::erase(selected, item) == 0 || is_box_selecting_) {
                selected.push_back(item);
            }
        }
        context().document.select(selected);
    }

    void end() {
        pressed_.reset();
        drag_.reset();
        is_box_selecting_ = false;
        context().document.endGesture();
    }

    void endIfInvalidated() {
        if (drag_ && drag_->isInvalidated()) {
            end();
        }
    }

    Vec2 at_;
    std::optional<PlanPointer> pressed_;
    /// What is under the pointer, or was when it was pressed.
    std::optional<PlanHit> hit_;
    std::optional<PlanDrag> drag_;
    bool is_box_selecting_ = false;
};

}  // namespace

std::unique_ptr<PlanTool> makeSelectTool(PlanContext& context) {
    return std::make_unique<SelectTool>(context);
}

}  // namespace earshot
