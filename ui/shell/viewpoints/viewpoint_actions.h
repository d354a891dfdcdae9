#pragma once

#include <QMenu>

#include "ui/shell/viewpoints/tour_player.h"

namespace earshot {

/// Owns the menu that saves, shows, changes and tours the scene's viewpoints. Each change is one undo step.
class ViewpointActions : public QObject {
    Q_OBJECT

public:
    ViewpointActions(Document& document, BuildingView& view, QMenu& view_menu);

private:
    void save();
    void update();
    /// Swaps the selected viewpoint with the one before it for a `step` of -1, or after it for 1.
    void move(int step);
    void enableActions();
    void listViewpoints();

    Document& document_;
    BuildingView& view_;
    QMenu* menu_;
    QAction* save_;
    QAction* update_;
    QAction* delete_;
    QAction* earlier_;
    QAction* later_;
    QAction* tour_;
    /// An action for each viewpoint, in their order.
    QList<QAction*> listed_;
};

}  // namespace earshot
