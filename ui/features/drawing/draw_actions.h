#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

#include "ui/features/drawing/drawing_bar.h"
#include "ui/features/drawing/plan_view.h"

namespace earshot {

/// Owns the actions of the plan editor: choosing a drawing tool, adding and changing storeys, and adding underlays.
class DrawActions : public QObject {
    Q_OBJECT

public:
    DrawActions(Document& document, PlanView& plan, DrawingBar& bar);

    /// Puts the actions and the storey list in the window's menus and toolbar. Call it once.
    void addTo(QMenu& draw_menu, QMenu& view_menu, QToolBar& toolbar);
    /// The actions that add, copy, reorder and delete storeys.
    const QList<QAction*>& storeyActions() const { return storey_actions_; }
    /// Every action that is shown only in the Draw workspace.
    const QList<QAction*>& all() const { return all_; }

    /// Starts the stamp tool, which holds a scene fragment by its origin and places it once or at every click.
    void stamp(const Scene& fragment, bool is_once);
    /// Adds a picture, a PDF page or a drawing under the current storey, and starts the tool that scales it.
    void addUnderlay(const std::filesystem::path& file);

signals:
    /// The user has chosen a drawing tool, which replaces any stamp tool.
    void toolChosen();

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& work);
    void addTool(const QString& name, const QString& text, Qt::Key key,
                 std::unique_ptr<PlanTool> (*make)(PlanContext&));
    void addStoreyActions();
    void editStorey(const QString& text, const std::function<Index(Scene&, Index)>& change);
    void escape();
    void showStoreys();
    void goToStorey(Index storey);

    Document& document_;
    PlanView& plan_;
    DrawingBar& bar_;
    QActionGroup* tools_ = new QActionGroup(this);
    QList<QAction*> storey_actions_;
    QList<QAction*> all_;
    QComboBox* storeys_;
};

}  // namespace earshot
