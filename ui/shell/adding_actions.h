#pragma once

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

#include "ui/shell/building_view.h"

namespace earshot {

/// The tools that add to the 3D view.
void addAddingActions(BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status);

}  // namespace earshot
