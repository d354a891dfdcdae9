#pragma once

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

#include "ui/shell/building_view.h"

namespace earshot {

/// Undo, redo, the tools that add to the view, and delete.
void addEditActions(Document& document, BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status);

}  // namespace earshot
