#pragma once

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

#include "ui/shell/building_view.h"

namespace earshot {

/// Owns the actions that choose which storeys the 3D view shows, how it cuts them, and in what quality.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Document& document, BuildingView& view, QMenu& menu, QToolBar& toolbar);

    /// Shows the current storey alone, unless the others are ghosted.
    void isolateStorey();

private:
    void change(const std::function<void(ViewOptions&)>& apply);
    void addSectionMenu(QMenu& view_menu);
    void showOptions();

    BuildingView& view_;
    /// An action for each StoreyMode, in its order.
    QActionGroup* modes_ = new QActionGroup(this);
    /// An action for each SectionAxis, in its order.
    QActionGroup* section_axes_ = new QActionGroup(this);
    /// The actions that need a section plane.
    QList<QAction*> section_moves_;
    QAction* plan_;
    QAction* walls_;
    QAction* ghosts_;
};

}  // namespace earshot
