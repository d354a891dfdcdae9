#pragma once

#include "core/project/objects/viewpoint.h"
#include "ui/views/camera.h"

namespace earshot {

/// Returns how long a tour of this many viewpoints lasts. It pauses at each, and flies to the next.
double tourLengthS(Index viewpoints);

/// One moment of a tour.
struct TourMoment {
    /// The viewpoints that the camera is between. They are the same during a pause.
    Viewpoint from{};
    Viewpoint to{};
    /// How far the camera has gone, from 0 to 1. It starts and stops gently.
    double share = 0;
    /// The viewpoint whose storeys, walls and section plane are shown. A flight is never in plan.
    Viewpoint shown{};
};

/// Returns the moment of a tour at a time from its start. There must be a viewpoint.
TourMoment tourMomentAt(std::span<const Viewpoint> viewpoints, double time_s);

/// Returns a pose between two others. The camera turns the shorter way, and zooms by a steady factor.
CameraPose poseBetween(const CameraPose& from, const CameraPose& to, double share);

}  // namespace earshot
