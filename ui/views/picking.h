#pragma once

#include "core/simulation/history.h"
#include "ui/views/camera.h"
#include "ui/views/meshes/hazard_markers.h"
#include "ui/views/storey_layout.h"

namespace earshot {

struct FloorHit {
    Index storey = kNone;
    /// In the building's coordinates.
    Vec2 at{};
};

/// The nearest floor that is drawn under a pixel.
std::optional<FloorHit> pickFloor(const Building& building, const StoreyLayout& layout, const Camera& camera,
                                  QPointF pixel);

struct AlarmHit {
    /// Its position among the scene's alarms.
    Index alarm = kNone;
    Index storey = kNone;
    /// The height, as drawn, at which it was taken hold of. A drag in that plane keeps it under the pointer.
    double drawn_z_m = 0;
};

/// The handle that aims this alarm, if it is under a pixel.
std::optional<AlarmHit> pickAimHandle(const World& world, Index alarm, const StoreyLayout& layout, const Camera& camera,
                                      QPointF pixel);

/// The door that is under a pixel, or null. Unless `any`, it must have a leaf.
const Portal* pickDoor(const Building& building, const StoreyLayout& layout, const Camera& camera, QPointF pixel,
                       bool any = false);

/// The person whose figure is under a pixel and not hidden by a floor above, or kNone.
Index pickPerson(const World& world, const Frame& frame, const StoreyLayout& layout, const Camera& camera,
                 QPointF pixel);

/// The hazard whose mark is under a pixel and not hidden by a floor above.
std::optional<HazardHandle> pickHazard(const World& world, const StoreyLayout& layout, const Camera& camera,
                                       QPointF pixel);

/// The alarm whose sounder or cone is under a pixel and not hidden by a floor above.
std::optional<AlarmHit> pickAlarm(const World& world, const StoreyLayout& layout, const Camera& camera, QPointF pixel);

}  // namespace earshot
