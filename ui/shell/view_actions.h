#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

#include "ui/shell/building_view.h"

namespace earshot {

/// Owns the actions that choose which storeys the 3D view shows, how it cuts them, and in what quality.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Document& document, BuildingView& view, QMenu& menu, QToolBar& toolbar);

    /// Shows this storey alone.
    void showStorey(Index storey);

private:
    void change(const std::function<void(ViewOptions&)>& apply);
    void addSectionMenu(QMenu& view_menu);
    void stepStorey(int by);
    void showOptions();

    Document& document_;
    BuildingView& view_;
    /// An action for each StoreyMode, in its order.
    QActionGroup* modes_ = new QActionGroup(this);
    /// An action for each SectionAxis, in its order.
    QActionGroup* section_axes_ = new QActionGroup(this);
    /// The actions that need a section plane.
    QList<QAction*> section_moves_;
    QAction* plan_;
    QAction* ghosts_;
    QComboBox* storeys_;
    /// The storey of each item of the drop-down list, from the top down.
    std::vector<Index> order_;
};

}  // namespace earshot
