#pragma once

#include <QMenu>
#include <QToolBar>

#include "ui/features/drawing/draw_actions.h"

namespace earshot {

/// Owns the actions of the Edit menu: undo and redo, the clipboard, and those that delete or arrange the selection.
class SelectionActions : public QObject {
    Q_OBJECT

public:
    SelectionActions(ActiveTool& active, DrawActions& draw, QMenu& menu, QToolBar& toolbar);

    /// The actions that need the plan or the 3D view.
    const QList<QAction*>& planActions() const { return plan_actions_; }

private:
    /// Makes an action that is enabled while at least `least` items are selected.
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut, Index least,
                 const std::function<void()>& work);
    void addClipboard(QMenu& menu);
    void addArranging(QMenu& menu);
    void enable();
    void paste(bool is_in_place);
    void turn(double turn_deg, bool flips);
    void turnByAngle();
    void repeatInRow();
    /// The displacement that puts a copy of the selection just east of it.
    Vec2 defaultStep() const;

    ActiveTool& active_;
    Document& document_;
    QWidget& window_;
    DrawActions& draw_;
    QList<QAction*> plan_actions_;
    /// Each action, with the number of items that must be selected to enable it.
    std::vector<std::pair<QAction*, Index>> min_selection_;
};

}  // namespace earshot
