#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

#include "ui/features/drawing/active_tool.h"
#include "ui/features/drawing/drawing_bar.h"

namespace earshot {

/// Owns the actions that choose the editing tool and the storey, change the storeys, and add underlays.
class DrawActions : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `window`.
    DrawActions(ActiveTool& active, DrawingBar& bar, QWidget& window);

    /// Puts the tools and the storey list in the window's menus and toolbar. Call it once.
    void addTo(QMenu& draw_menu, QMenu& view_menu, QToolBar& toolbar);
    /// The actions that add, copy, reorder and delete storeys.
    const QList<QAction*>& storeyActions() const { return storey_actions_; }
    /// Every action that needs the plan or the 3D view.
    const QList<QAction*>& all() const { return all_; }

    /// Starts the stamp tool, which holds a scene fragment by its origin and places it once or at every click.
    void stamp(const Scene& fragment, bool is_once);
    /// Adds a picture, a PDF page or a drawing under the current storey, and starts the tool that scales it.
    void addUnderlay(const std::filesystem::path& file);

    /// Set by the owner, to abandon a gesture that a view handles by itself. It returns false if there was none.
    std::function<bool()> cancel_gesture;

signals:
    /// The user has chosen a drawing tool, which replaces any stamp tool.
    void toolChosen();
    /// The user has chosen a storey to look at.
    void storeyChosen();
    /// An underlay has been added or is to be scaled, which needs the plan.
    void planRequested();
    /// An underlay has been added.
    void underlayAdded();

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

    ActiveTool& active_;
    Document& document_;
    QWidget& window_;
    DrawingBar& bar_;
    QActionGroup* tools_ = new QActionGroup(this);
    QList<QAction*> storey_actions_;
    QList<QAction*> all_;
    QComboBox* storeys_;
};

}  // namespace earshot
