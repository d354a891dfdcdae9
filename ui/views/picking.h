#pragma once

#include "core/simulation/history.h"
#include "ui/views/camera.h"
#include "ui/views/meshes/hazard_markers.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// A point on a storey's floor that lies under the pointer.
struct FloorHit {
    Index storey = kNone;
    /// The position in building coordinates.
    Vec2 at{};
};

/// Returns the point under a pixel on the highest floor that is drawn there, if there is one.
std::optional<FloorHit> pickFloor(const Building& building, const StoreyLayout& layout, const Camera& camera,
                                  QPointF pixel);

/// An alarm, or its aiming handle, that lies under the pointer.
struct AlarmHit {
    /// The index of the alarm in the scene.
    Index alarm = kNone;
    Index storey = kNone;
    /// The height, as drawn, of the point that was picked. A drag in that plane keeps it under the pointer.
    double drawn_z_m = 0;
};

/// Returns a hit if the aiming handle of this alarm is under a pixel.
std::optional<AlarmHit> pickAimHandle(const World& world, Index alarm, const StoreyLayout& layout, const Camera& camera,
                                      QPointF pixel);

/// Returns the door under a pixel, or null. Openings with no leaf count only if `includes_openings`.
const Portal* pickDoor(const Building& building, const StoreyLayout& layout, const Camera& camera, QPointF pixel,
                       bool includes_openings = false);

/// Returns the occupant whose figure is under a pixel and not hidden by a floor above, or kNone.
Index pickPerson(const World& world, const Frame& frame, const StoreyLayout& layout, const Camera& camera,
                 QPointF pixel);

/// Returns the hazard whose marker is under a pixel and not hidden by a floor above, if there is one.
std::optional<HazardHandle> pickHazard(const World& world, const StoreyLayout& layout, const Camera& camera,
                                       QPointF pixel);

/// Returns the alarm whose body or cone is under a pixel and not hidden by a floor above, if there is one.
std::optional<AlarmHit> pickAlarm(const World& world, const StoreyLayout& layout, const Camera& camera, QPointF pixel);

/// Returns the piece of furniture, railing, sign or other landmark of the world's scene that is under a pixel.
std::optional<Item> pickObject(const World& world, const StoreyLayout& layout, const Camera& camera, QPointF pixel);

}  // namespace earshot
