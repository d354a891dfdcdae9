#include "ui/shell/view_tool.h"

#include <cmath>
#include <utility>

#include "core/building/barriers.h"
#include "ui/document/door_edits.h"
#include "ui/document/selection_edits.h"

namespace earshot {

bool ViewTool::handle(const PointerEvent& pointer) {
    switch (pointer.action) {
        case PointerEvent::Action::Wheel:
            camera_.zoom(std::pow(1.2, pointer.wheel_notches), pointer.at_px);
            return true;
        case PointerEvent::Action::Move:
            return move(pointer);
        case PointerEvent::Action::Press:
            press(pointer);
            break;
        case PointerEvent::Action::DoubleClick:
            doubleClick();
            break;
        case PointerEvent::Action::Release:
            if (gesture_ != Gesture::None && pointer.button == button_) {
                release(pointer);
            }
            break;
    }
    return false;
}

void ViewTool::press(const PointerEvent& pointer) {
    if (gesture_ != Gesture::None && pointer.button != button_) {
        return;
    }
    finishGesture();
    button_ = pointer.button;
    pressed_at_ = last_at_ = pointer.at_px;
    has_dragged_ = false;
    document_.endGesture();
    const bool is_shifted = pointer.modifiers.testFlag(Qt::ShiftModifier);
    gesture_ = button_ == Qt::RightButton || is_shifted || camera_.isPlan() ? Gesture::Pan : Gesture::Orbit;
    if (button_ != Qt::LeftButton || is_shifted || !document_.world() || use() == PlanTool::Use::Placing) {
        return;
    }
    if (use() == PlanTool::Use::Drawing) {
        gesture_ = Gesture::Tool;
        pointOnFloor(PointerEvent::Action::Press, pointer);
    } else if (const std::optional<AlarmHit> aim =
                   pickAimHandle(*document_.world(), document_.selectedAlarm(), layout_, camera_, pointer.at_px)) {
        gesture_ = Gesture::AimAlarm;
        aimed_ = *aim;
        facing_before_deg_ = document_.scene().alarms[aim->alarm].facing_deg;
    } else if (const std::optional<Grip> grip = gripAt(pointer.at_px)) {
        gesture_ = Gesture::Tool;
        grip_ = grip;
        active_.setStorey(grip->storey);
        sendToTool(PointerEvent::Action::Press, {grip->at, pointer.modifiers, grip->marker}, grip->drawn_z_m);
    }
}

// It comes just after the second press, which must not place a second copy. On a floor it selects the room, and on an
// outline it adds or removes a corner.
void ViewTool::doubleClick() {
    if (button_ == Qt::LeftButton && use() == PlanTool::Use::Placing) {
        finishGesture();
    } else if (button_ == Qt::LeftButton && gesture_ != Gesture::AimAlarm && !grip_ &&
               use() == PlanTool::Use::Selecting) {
        // The first click chose a point, unless it was on a door, a person or an object.
        if (const Items room = roomAtPoint(document_.scene(), document_.probe());
            !room.empty() && document_.selection().empty() && run_.selectedPerson() == kNone) {
            finishGesture();
            document_.select(room);
        }
    } else if (grip_ && !grip_->marker) {
        const std::optional<PlanHit> hit = pickInPlan(document_.scene(), grip_->storey, document_.selection(),
                                                      grip_->at, active_.context().metres_per_px, document_.filter());
        if (hit && hasOutline(hit->item.kind) && hit->part != PlanHit::Part::Whole) {
            active_.cancel();
            active_.point(PointerEvent::Action::DoubleClick, sent_);
            finishGesture();
        }
    }
}

bool ViewTool::move(const PointerEvent& pointer) {
    constexpr double kLeastDragPx = 4;
    has_dragged_ = has_dragged_ || (pointer.at_px - pressed_at_).manhattanLength() >= kLeastDragPx;
    if ((gesture_ == Gesture::None || gesture_ == Gesture::Tool) && use() != PlanTool::Use::Selecting) {
        pointOnFloor(PointerEvent::Action::Move, pointer);
        return false;
    }
    if (gesture_ == Gesture::None || !has_dragged_) {
        return false;
    }
    const QPointF by_px = pointer.at_px - std::exchange(last_at_, pointer.at_px);
    if (gesture_ == Gesture::Tool) {
        dragGrip(pointer);
    } else if (gesture_ == Gesture::AimAlarm) {
        aimAlarm(pointer.at_px);
    } else {
        gesture_ == Gesture::Orbit ? camera_.orbit(by_px) : camera_.pan(by_px);
        return true;
    }
    return false;
}

void ViewTool::release(const PointerEvent& pointer) {
    const bool is_click = !has_dragged_ && gesture_ != Gesture::AimAlarm && document_.world();
    if (gesture_ == Gesture::Tool && !grip_) {
        pointOnFloor(PointerEvent::Action::Release, pointer);
    } else if (is_click && button_ == Qt::LeftButton && !(grip_ && grip_->marker)) {
        // The floor of a selected room, and a selected door, still answer a click as any other does.
        if (std::exchange(grip_, std::nullopt)) {
            active_.cancel();
        }
        click(pointer);
    }
    finishGesture();
    if (is_click && button_ == Qt::RightButton && !active_.cancel()) {
        rightClick(pointer.at_px);
    }
}

void ViewTool::finishGesture() {
    if (std::exchange(grip_, std::nullopt) && use() == PlanTool::Use::Selecting) {
        active_.point(PointerEvent::Action::Release, sent_);
    }
    if (std::exchange(gesture_, Gesture::None) != Gesture::None) {
        document_.endGesture();
    }
}

void ViewTool::sendToTool(PointerEvent::Action action, const PlanPointer& pointer, double drawn_z_m) {
    sent_ = pointer;
    active_.context().metres_per_px = camera_.metresPerPixelAt(raised(pointer.at - building().origin, drawn_z_m));
    active_.point(action, pointer);
}

// The tool goes to the storey under the pointer, unless it is part of the way through something.
void ViewTool::pointOnFloor(PointerEvent::Action action, const PointerEvent& pointer) {
    if (!document_.world()) {
        return;
    }
    const std::optional<ProbePoint> in_room = floorPointAt(pointer.at_px);
    const bool is_held = gesture_ == Gesture::Tool && action != PointerEvent::Action::Press;
    if (const std::optional<FloorHit> floor = pickFloor(building(), layout_, camera_, pointer.at_px);
        floor && !is_held && !active_.tool().acceptsTypedInput()) {
        if (inScene(floor->storey) == kNone) {
            return;
        }
        active_.setStorey(inScene(floor->storey));
    }
    const std::optional<double> z_m = activeFloorZM();
    const std::optional<Vec2> at = z_m ? camera_.pointOnLevel(pointer.at_px, *z_m) : std::nullopt;
    if (z_m && at && !layout_.isCutAway(*at)) {
        // What is placed on a wall goes into the room beside it.
        const bool is_placed = use() == PlanTool::Use::Placing && in_room;
        sendToTool(action, {is_placed ? plan(in_room->at) : *at + building().origin, pointer.modifiers}, *z_m);
    }
}

void ViewTool::dragGrip(const PointerEvent& pointer) {
    if (!grip_ || !document_.world()) {
        return;
    }
    const Grip grip = *grip_;
    const std::optional<Vec2> from = camera_.pointOnLevel(pressed_at_, grip.drawn_z_m);
    const std::optional<Vec2> to = camera_.pointOnLevel(pointer.at_px, grip.drawn_z_m);
    if (!from || !to) {
        return;
    }
    Vec2 at = grip.at + (*to - *from);
    if (grip.marker && grip.storey < building().storeys.size()) {
        // Outside the building, a marker stays where it last was inside.
        const std::optional<PointInRoom> inside = findRoom(building(), grip.storey, at - building().origin);
        if (!inside) {
            return;
        }
        at = inside->at + building().origin;
    }
    sendToTool(PointerEvent::Action::Move, {at, pointer.modifiers, grip.marker}, grip.drawn_z_m);
}

void ViewTool::aimAlarm(QPointF pixel) {
    constexpr double kStepDeg = 5;
    const std::optional<Vec2> to = camera_.pointOnLevel(pixel, aimed_.drawn_z_m);
    // An undo or a deletion during the drag can select something else.
    if (to && document_.world() && document_.selectedAlarm() == aimed_.alarm) {
        const Vec2 toward = *to + building().origin - document_.scene().alarms[aimed_.alarm].at;
        turnAlarm(std::fmod(kStepDeg * std::round(toDegrees(std::atan2(toward.y, toward.x)) / kStepDeg) + 360, 360));
    }
}

void ViewTool::turnAlarm(std::optional<double> facing_deg) {
    document_.editInGesture(QObject::tr("Aim alarm"),
                            [&](Scene& scene) { assign(scene.alarms[aimed_.alarm], &Alarm::facing_deg, facing_deg); });
}

bool ViewTool::cancelAiming() {
    if (gesture_ != Gesture::AimAlarm) {
        return false;
    }
    if (document_.selectedAlarm() == aimed_.alarm) {
        turnAlarm(facing_before_deg_);
    }
    finishGesture();
    return true;
}

void ViewTool::click(const PointerEvent& pointer) {
    const bool with_control = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (use() != PlanTool::Use::Selecting) {
        run_.selectPerson(kNone);
        pointOnFloor(PointerEvent::Action::Press, pointer);
        return;
    }
    if (const Portal* door = pickDoor(building(), layout_, camera_, pointer.at_px, with_control)) {
        clickDoor(door->id, with_control);
        return;
    }
    if (const Index person = personAt(pointer.at_px); person != kNone) {
        // Otherwise Delete and the arrow keys would act on something that the inspector no longer shows.
        document_.select({});
        run_.selectPerson(person);
        return;
    }
    run_.selectPerson(kNone);
    const std::optional<Item> object = objectAt(pointer.at_px);
    document_.select(object ? Items{*object} : Items());
    document_.setProbe(object ? std::nullopt : floorPointAt(pointer.at_px));
}

// Outside a run, operating a door changes the building and discards the last run, so a first click only selects it.
bool ViewTool::operatesOnClick(const Door& door) const {
    const std::optional<Item> item = itemNamed(document_.scene(), subjectOf(door));
    return run_.tickUnderWay() != kNever || (item && document_.selection() == Items{*item});
}

// Only the run's latest moment can be edited, so a rewound run is not changed.
void ViewTool::clickDoor(const std::string& id, bool toggles_lock) {
    const Door* door = findDoor(document_.scene().storeys, id);
    const std::optional<Item> item = door != nullptr ? itemNamed(document_.scene(), subjectOf(*door)) : std::nullopt;
    if (door == nullptr || !item) {
        return;
    }
    if (run_.isRewound() || !(toggles_lock || operatesOnClick(*door))) {
        run_.selectPerson(kNone);
        document_.select({*item});
        return;
    }
    const Tick tick = run_.tickUnderWay();
    const DoorState before = run_.stateOf(*door, tick);
    if (const DoorState state = stateAfterClick(*door, before, toggles_lock); state != before) {
        setDoorState(document_, id, state, tick);
    }
}

void ViewTool::rightClick(QPointF pixel) {
    const std::optional<ProbePoint> point = floorPointAt(pixel);
    std::optional<Item> item = objectAt(pixel);
    if (const std::optional<Grip> grip = markerAt(pixel); grip && grip->marker) {
        item = grip->marker->item;
    } else if (const Portal* door = pickDoor(building(), layout_, camera_, pixel, true)) {
        item = itemNamed(document_.scene(), {std::string(kindOf<Door>()), door->id});
    } else if (point && !item) {
        const std::optional<PlanHit> hit = pickInPlan(document_.scene(), point->storey, {}, plan(point->at),
                                                      camera_.metresPerPixel(), document_.filter());
        item = hit ? std::optional(hit->item) : std::nullopt;
    }
    run_.selectPerson(kNone);
    if (!item || !holds(document_.selection(), *item)) {
        document_.select(item ? Items{*item} : Items());
    }
    if (request_menu) {
        request_menu(point);
    }
}

Qt::CursorShape ViewTool::cursorShapeAt(QPointF pixel) const {
    if (gesture_ != Gesture::None && has_dragged_ && (gesture_ != Gesture::Tool || grip_)) {
        return Qt::ClosedHandCursor;
    }
    if (use() != PlanTool::Use::Selecting) {
        return Qt::CrossCursor;
    }
    if (!document_.world()) {
        return Qt::ArrowCursor;
    }
    if (pickAimHandle(*document_.world(), document_.selectedAlarm(), layout_, camera_, pixel) || gripAt(pixel)) {
        return Qt::OpenHandCursor;
    }
    return pickDoor(building(), layout_, camera_, pixel) != nullptr || objectAt(pixel) ? Qt::PointingHandCursor
                                                                                       : Qt::ArrowCursor;
}

}  // namespace earshot
