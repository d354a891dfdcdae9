#pragma once

#include <QMenu>
#include <QToolBar>

#include "ui/features/drawing/draw_actions.h"

namespace earshot {

/// Undo and redo, and whatever acts on the selection.
class SelectionActions : public QObject {
    Q_OBJECT

public:
    SelectionActions(Document& document, PlanView& plan, DrawActions& draw, QMenu& menu, QToolBar& toolbar);

    /// Those that belong to the plan alone.
    const QList<QAction*>& planActions() const { return plan_actions_; }

private:
    /// It can be used while at least `least` things are selected.
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut, Index least,
                 const std::function<void()>& work);
    void addClipboard(QMenu& menu);
    void addArranging(QMenu& menu);
    void enable();
    void paste(bool is_in_place);
    void turn(double turn_deg, bool flips);
    void turnByAngle();
    void repeatInARow();
    /// The step that puts a copy of the selection just east of it.
    Vec2 usualStep() const;

    Document& document_;
    PlanView& plan_;
    DrawActions& draw_;
    QList<QAction*> plan_actions_;
    std::vector<std::pair<QAction*, Index>> needs_;
};

}  // namespace earshot
