#pragma once

#include "core/assessment/egress/inspection.h"
#include "core/simulation/state.h"
#include "ui/views/overlay.h"

namespace earshot {

/// The lines of a drill's status display: the time left, the player's health, what they hear, and the action within
/// reach.
QStringList drillStatusOf(const RunMoment& moment, const DrillLog& log);

/// The message to show over the 3D view: the verdict of a finished drill, or else the latest trigger message or drill
/// event of the last six seconds. `log` is null outside a drill.
QString noticeAt(const RunMoment& moment, const DrillLog* log);

/// Draws lines of plain text on a dark rounded box, the first in large bold type. Returns a null image for no lines.
QImage textBoxImage(const QStringList& lines, double most_width_px, double pixel_ratio);

}  // namespace earshot
