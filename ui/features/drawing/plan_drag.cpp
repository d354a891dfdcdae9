#include "ui/features/drawing/plan_drag.h"

#include "core/project/editing/reshape.h"
#include "ui/document/selection_edits.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

PlanDrag::PlanDrag(PlanContext& context, const std::optional<PlanHit>& hit, const PlanPointer& pressed)
    : context_(context),
      hit_(hit),
      pressed_(pressed),
      before_(context.scene()),
      after_(before_),
      selected_(movableSelection(context.document)) {
    context.document.endGesture();
    if (!hit || hit->part == PlanHit::Part::Whole) {
        moving_ = withContents(before_, selected_);
        text_ = undoTextFor(hit ? QObject::tr("Move") : QObject::tr("Turn"), selected_);
        snapper_ = context.snapper(moving_);
        move_.pivot = boundsOf(before_, selected_).centre();
        return;
    }
    const Ring points = pointsOf(before_, hit->item);
    const bool is_corner = hit->part == PlanHit::Part::Corner;
    text_ = is_corner ? QObject::tr("Move corner") : QObject::tr("Move wall");
    snapper_ = context.snapper();
    if (hit->item.kind == ItemKind::Room || hit->item.kind == ItemKind::Hole) {
        // Geometry that moves with the dragged part must not be a snap target, or it would hold the part in place.
        const double within_m =
            pressed.modifiers.testFlag(Qt::ShiftModifier) ? 0 : before_.storeys[context.storey].thickest_wall_m / 2;
        snapper_.ignoreNear(is_corner ? Segment{points[hit->number], points[hit->number]} : edgeOf(points, hit->number),
                            within_m);
    }
}

bool PlanDrag::isSingleOpening() const {
    return hit_ && hit_->part == PlanHit::Part::Whole && selected_.size() == 1 &&
           (selected_[0].kind == ItemKind::Door || selected_[0].kind == ItemKind::Window);
}

Vec2 PlanDrag::selectionStep(const PlanPointer& pointer) {
    const Vec2 by = pointer.at - pressed_.at;
    Ring corners;
    for (const Item& item : selected_) {
        std::ranges::copy(hasOutline(item.kind) ? pointsOf(before_, item) : Ring(), std::back_inserter(corners));
    }
    if (const Item held = hit_.value_or(PlanHit{}).item; corners.empty() && held.kind == ItemKind::Underlay) {
        corners = {pressed_.at};
    } else if (const Ring own = pointsOf(before_, held); corners.empty() && !own.empty()) {
        return context_.snapSymbolPosition(own.front() + by, pointer.modifiers) - own.front();
    }
    std::ranges::sort(corners, {}, [this](Vec2 corner) { return distance(corner, pressed_.at); });
    const auto [step, snap] = snappedShift(corners, by, snapper_, context_.snapRules(pointer.modifiers));
    snap_ = snap;
    return step;
}

Vec2 PlanDrag::stepTo(const PlanPointer& pointer) {
    const PlanHit hit = hit_.value_or(PlanHit{});
    const Ring points = pointsOf(before_, hit.item);
    const Vec2 by = pointer.at - pressed_.at;
    if (hit.part == PlanHit::Part::Whole) {
        return selectionStep(pointer);
    }
    const Vec2 corner = points[hit.number];
    if (hit.item.kind == ItemKind::Group || hit.item.kind == ItemKind::Detector) {
        return context_.snapSymbolPosition(corner + by, pointer.modifiers) - corner;
    }
    const SnapRules rules = context_.snapRules(pointer.modifiers);
    if (hit.part == PlanHit::Part::Corner) {
        const Ring beside{points[(hit.number + 1) % points.size()],
                          points[(hit.number + points.size() - 1) % points.size()]};
        snap_ = hit.item.kind == ItemKind::Door ? Snapper()(corner + by, {rules.grid_m, 0})
                                                : snapper_(corner + by, rules, beside);
        // The end of a window keeps to its wall.
        const Vec2 along = unit(corner - beside[0]);
        return hit.item.kind == ItemKind::Window ? along * dot(snap_->at - corner, along) : snap_->at - corner;
    }
    const Segment edge = edgeOf(points, hit.number);
    const Vec2 held = nearestOn(edge, pressed_.at);
    snap_ = snapper_(held + by, rules);
    return edge.leftNormal() * dot(snap_->at - held, edge.leftNormal());
}

void PlanDrag::moveTo(const PlanPointer& pointer) {
    detaches_ = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (isSingleOpening()) {
        const Ring ends = pointsOf(before_, selected_[0]);
        const Vec2 middle = lerp(ends[0], ends[1], 0.5) + pointer.at - pressed_.at;
        const double width_m = distance(ends[0], ends[1]);
        if (selected_[0].kind == ItemKind::Door) {
            doorway_ = context_.doorwayNear(middle, width_m, pointer.modifiers);
        } else if (const std::optional<Doorway> fitted = context_.windowNear(middle, width_m, pointer.modifiers)) {
            doorway_ = fitted;
        } else {
            // A window stays in the last wall that it fitted.
            return;
        }
    }
    if (hit_) {
        move_.by = stepTo(pointer);
    } else {
        const double step_deg = pointer.modifiers.testFlag(Qt::ControlModifier) ? 0.1 : 15;
        const Vec2 from = pressed_.at - move_.pivot;
        const Vec2 to = pointer.at - move_.pivot;
        move_.turn_deg = step_deg * std::round(toDegrees(std::atan2(cross(from, to), dot(from, to))) / step_deg);
    }
    apply();
}

void PlanDrag::moveBy(const QString& typed) {
    doorway_.reset();
    if (hit_) {
        move_.by = typedStep(typed, move_.by);
    } else {
        const double turn_deg = typedNumber(typed).value_or(kInfinity);
        move_.turn_deg =
            std::abs(turn_deg) <= 360 ? turn_deg : throw InputError({"angle", ""}, "Type an angle from -360 to 360.");
    }
    apply();
}

void PlanDrag::apply() {
    const PlanHit hit = hit_.value_or(PlanHit{});
    context_.document.editAndSelectInGesture(text_, [&](Scene& scene) {
        scene = before_;
        if (hit.part == PlanHit::Part::Corner) {
            moveCorner(scene, hit.item, hit.number, pointsOf(scene, hit.item)[hit.number] + move_.by, detaches_);
        } else if (hit.part == PlanHit::Part::Edge) {
            moveEdge(scene, hit.item, hit.number, move_.by, detaches_);
        } else if (doorway_) {
            setPoints(scene, selected_[0], {doorway_->line.from, doorway_->line.to});
            if (selected_[0].kind == ItemKind::Door) {
                scene.storeys[selected_[0].storey].doors[selected_[0].index].rooms.clear();
            }
        } else {
            moveItems(scene, moving_, move_);
            return reassignPartsToRooms(scene, selected_);
        }
        return selected_;
    });
    after_ = context_.scene();
}

void PlanDrag::revertDrag() {
    context_.document.editAndSelectInGesture(text_, [this](Scene& scene) {
        scene = before_;
        return selected_;
    });
}

void PlanDrag::show(Sketch& sketch) const {
    sketch.snap = snap_;
    sketch.knob.reset();
    sketch.note = hit_ ? shownLength(length(move_.by)) : QString::number(move_.turn_deg) + "°";
}

}  // namespace earshot
