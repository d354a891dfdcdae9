#pragma once

#include "core/assessment/egress/inspection.h"
#include "core/simulation/state.h"
#include "ui/views/overlay.h"

namespace earshot {

/// The clock, the player's life, what they hear, and what they could do.
QStringList drillStatusOf(const Moment& moment, const DrillLog& log);

/// What the view is to say now: the message of a trigger, or what has just befallen the player. `log` may be null.
QString noticeAt(const Moment& moment, const DrillLog* log);

/// Lines of plain text on a dark plate, the first one large. Null for no lines.
QImage plateImage(const QStringList& lines, double most_width_px, double pixel_ratio);

}  // namespace earshot
