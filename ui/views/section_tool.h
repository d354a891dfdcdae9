#pragma once

#include "ui/views/camera.h"
#include "ui/views/pointer_event.h"
#include "ui/views/section_plane.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// The direction in which a section plane runs through the building, if there is one.
enum class SectionAxis : std::uint8_t { None, WestEast, SouthNorth };

/// Holds the section plane of the 3D view, and moves it when its frame is dragged.
class SectionTool {
public:
    SectionTool(const Camera& camera, const StoreyLayout& layout) : camera_(camera), layout_(layout) {}

    SectionAxis axis() const { return axis_; }
    /// Puts the plane through the middle of the building, and cuts away the side that is nearer the camera.
    void setAxis(SectionAxis axis);
    /// Puts the plane at a place, as near as the building's bounds allow, or turns it off. Its normal must lie along X
    /// or Y.
    void setPlane(const std::optional<SectionPlane>& plane);
    /// Cuts away the other side.
    void reverse() { normal_ = -normal_; }
    /// Moves the plane so that it cuts away this much more, or less if negative. It stays within the building's bounds.
    void advance(double by_m);

    /// Returns the plane, or nothing if it is off or there is no building.
    std::optional<SectionPlane> plane() const;
    /// Returns the frame that shows where the plane is, with an arrow at each upper corner.
    Mesh frameMesh() const;

    /// Returns whether the plane's frame is under a pixel, or is being dragged.
    bool isAt(QPointF pixel) const { return drag_ || framePointAt(pixel); }
    /// Handles one mouse event. Returns true if it was part of a drag of the frame.
    bool handle(const PointerEvent& pointer);
    /// Ends any drag. Call it when the button's release will not be delivered.
    void finishGesture() { drag_.reset(); }

private:
    struct Drag {
        QPointF last_px;
        /// How far the point that was grabbed moves on the screen for each metre that the plane advances.
        QPointF px_per_m;
    };
    Box bounds() const;
    /// The corners of the frame, in order around it from the bottom. There are none without a plane.
    std::vector<Vec3> frameCorners() const;
    std::optional<Vec3> framePointAt(QPointF pixel) const;

    const Camera& camera_;
    const StoreyLayout& layout_;
    SectionAxis axis_ = SectionAxis::None;
    Vec2 normal_{};
    /// The plane's position as a share of the bounds, so that it stays inside a building that is edited or replaced.
    double share_ = 0.5;
    std::optional<Drag> drag_;
};

}  // namespace earshot
