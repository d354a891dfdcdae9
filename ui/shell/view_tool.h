#pragma once

#include "ui/document/live_run.h"
#include "ui/views/picking.h"
#include "ui/views/pointer.h"

namespace earshot {

/// Turns the mouse into gestures. The left button drags a hazard, drags or aims an alarm, or else orbits (pans, in
/// plan). A click adds something, toggles a door (locks it, with Ctrl), or asks about a person or a point. The other
/// buttons, and Shift, pan. The wheel zooms.
class ViewTool {
public:
    ViewTool(Document& document, LiveRun& run, Camera& camera, const StoreyLayout& layout)
        : document_(document), run_(run), camera_(camera), layout_(layout) {}

    enum class Adding : std::uint8_t { Nothing, Alarms, Fires, SmokeZones };
    void setAdding(Adding adding) {
        adding_ = adding;
        draft_ = {};
    }
    /// The corners so far of a smoke zone, in the building's coordinates.
    struct Draft {
        Index storey = kNone;
        Ring corners{};
        bool operator==(const Draft&) const = default;
    };
    const Draft& draft() const { return draft_; }

    /// True if the camera moved.
    bool handle(const Pointer& pointer);
    /// Puts back whatever is being dragged or aimed.
    void cancelDrag();
    /// Ends a gesture where it is, for when the button's release will not come.
    void letGo();
    /// Forgets what was under way in the scene that has been closed.
    void startAfresh() {
        letGo();
        draft_ = {};
    }

    Qt::CursorShape shapeAt(QPointF pixel) const;

private:
    enum class Gesture { None, Orbit, Pan, MoveAlarm, AimAlarm, MoveHazard };

    void press(const Pointer& pointer);
    bool drag(QPointF pixel);
    void click(QPointF pixel, bool with_control);
    void clickDoor(const std::string& id, bool bars);
    Index personAt(QPointF pixel) const;
    void add(QPointF pixel);
    void addCorner(QPointF pixel);
    /// The scene's number for a storey of the picture, which may be of an earlier scene. kNone if it has gone.
    Index inScene(Index storey) const;
    bool takeHazard(const World& world, QPointF pixel);
    void dragHeld(QPointF pixel);
    void aimAlarm(QPointF pixel);
    void placeAlarm(Vec2 at);
    void turnAlarm(std::optional<double> facing_deg);
    bool holdsAlarm() const { return gesture_ == Gesture::MoveAlarm || gesture_ == Gesture::AimAlarm; }
    bool holdsSomething() const { return holdsAlarm() || gesture_ == Gesture::MoveHazard; }
    /// An undo or a deletion during the drag can select something else.
    bool isHeldSelected() const;

    Document& document_;
    LiveRun& run_;
    Camera& camera_;
    const StoreyLayout& layout_;
    Adding adding_ = Adding::Nothing;
    Draft draft_;

    Gesture gesture_ = Gesture::None;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressed_at_;
    QPointF last_at_;
    bool has_dragged_ = false;
    /// Its alarm is kNone for a hazard.
    AlarmHit held_;
    Subject held_hazard_;
    /// In the scene's coordinates.
    Vec2 held_from_;
    Alarm held_alarm_;
};

}  // namespace earshot
