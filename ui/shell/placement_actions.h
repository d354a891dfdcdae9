#pragma once

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

#include "ui/shell/building_view.h"

namespace earshot {

/// Adds the actions that choose whether a click in the 3D view selects, or places an alarm, a fire or a smoke zone.
void addPlacementActions(BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status);

}  // namespace earshot
