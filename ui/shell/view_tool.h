#pragma once

#include "ui/document/live_run.h"
#include "ui/features/drawing/active_tool.h"
#include "ui/views/picking.h"
#include "ui/views/pointer_event.h"

namespace earshot {

/// Turns the mouse in the 3D view into movements of the camera, or into the pointer of the active tool on a storey's
/// floor. While that tool is Select, a drag of nothing orbits, and a click can also choose an occupant or a point, or
/// operate a door. The middle button orbits, the right one and Shift pan, and the wheel zooms.
class ViewTool {
public:
    ViewTool(ActiveTool& active, LiveRun& run, Camera& camera, const StoreyLayout& layout)
        : active_(active), document_(active.context().document), run_(run), camera_(camera), layout_(layout) {}

    /// Called after a right click, with the point of the floor that it was on, if any.
    std::function<void(const std::optional<ProbePoint>&)> request_menu;

    /// Handles one mouse event. Returns true if the camera moved.
    bool handle(const PointerEvent& pointer);
    /// Ends the current gesture where it is. Call it when the button's release will not be delivered.
    void finishGesture();
    /// Abandons the aiming of an alarm, and turns it back. Returns false if none was being aimed.
    bool cancelAiming();

    /// The mouse cursor that shows what a press at this pixel would do.
    Qt::CursorShape cursorShapeAt(QPointF pixel) const;
    /// Returns whether a click operates a door, and does not only select it.
    bool operatesOnClick(const Door& door) const;

private:
    enum class Gesture : std::uint8_t { None, Orbit, Pan, AimAlarm, Tool };

    /// Something that can be dragged, as it lies under the pointer.
    struct Grip {
        /// The storey in the scene.
        Index storey = kNone;
        /// The height, as drawn, of the plane in which it follows the pointer.
        double drawn_z_m = 0;
        /// The point that moves with the pointer, in the scene's coordinates.
        Vec2 at{};
        /// A marker that was picked above the floor, which the tool would not find for itself.
        std::optional<PlanHit> marker{};
    };

    void press(const PointerEvent& pointer);
    void doubleClick();
    bool move(const PointerEvent& pointer);
    void release(const PointerEvent& pointer);
    void click(const PointerEvent& pointer);
    void clickDoor(const std::string& id, bool toggles_lock);
    void rightClick(QPointF pixel);
    void aimAlarm(QPointF pixel);
    void turnAlarm(std::optional<double> facing_deg);

    /// Passes the point of the floor under the pointer to a tool that draws or places.
    void pointOnFloor(PointerEvent::Action action, const PointerEvent& pointer);
    /// Passes the point to which the grip has been dragged to the Select tool.
    void dragGrip(const PointerEvent& pointer);
    void sendToTool(PointerEvent::Action action, const PlanPointer& pointer, double drawn_z_m);

    /// The device, hazard or landmark under a pixel, or else the part of the selection there.
    std::optional<Grip> gripAt(QPointF pixel) const;
    std::optional<Grip> markerAt(QPointF pixel) const;
    std::optional<Grip> selectionAt(QPointF pixel) const;
    /// The point in a room that is under a pixel, at head height on a storey of the scene.
    std::optional<ProbePoint> floorPointAt(QPointF pixel) const;
    /// The piece of furniture, railing or landmark under a pixel.
    std::optional<Item> objectAt(QPointF pixel) const;
    Index personAt(QPointF pixel) const;
    /// The height at which the floor of the active storey is drawn, or nothing if it is not shown.
    std::optional<double> activeFloorZM() const;
    /// The scene's index for a storey of the baked world, which may be of an earlier scene. kNone if it has been
    /// deleted.
    Index inScene(Index storey) const;
    const Building& building() const { return document_.world()->building(); }
    PlanTool::Use use() const { return active_.tool().use(); }

    ActiveTool& active_;
    Document& document_;
    LiveRun& run_;
    Camera& camera_;
    const StoreyLayout& layout_;

    Gesture gesture_ = Gesture::None;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressed_at_;
    QPointF last_at_;
    bool has_dragged_ = false;
    /// What the Select tool is dragging, and where it was last told that the pointer is.
    std::optional<Grip> grip_;
    PlanPointer sent_;
    /// The alarm that is being aimed, and the way that it faced before.
    AlarmHit aimed_;
    std::optional<double> facing_before_deg_;
};

}  // namespace earshot
