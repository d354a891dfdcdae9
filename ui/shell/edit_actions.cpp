#include "ui/shell/edit_actions.h"

#include <QActionGroup>
#include <QToolButton>

#include "ui/document/hazard_edits.h"
#include "ui/document/view_edits.h"
#include "ui/panels/controls.h"

namespace earshot {

void addEditActions(Document& document, BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status) {
    using Adding = ViewTool::Adding;
    QAction* undo = document.undoStack().createUndoAction(&view);
    QAction* redo = document.undoStack().createRedoAction(&view);
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    auto* tools = new QActionGroup(&view);
    const auto add_tool = [&](Adding adding, const QString& name, const QString& text, Qt::Key key,
                              const QString& hint) {
        QAction* action = tools->addAction(makeAction(name, text, key, &view));
        action->setCheckable(true);
        action->setChecked(adding == Adding::Nothing);
        QObject::connect(action, &QAction::triggered, &view, [&view, &status, adding, hint] {
            view.tool().cancelDrag();
            view.setAdding(adding);
            status.showMessage(hint);
        });
    };
    add_tool(Adding::Nothing, "select", QObject::tr("&Select"), Qt::Key_Escape, {});
    add_tool(Adding::Alarms, "alarm", QObject::tr("&Add alarm"), Qt::Key_A,
             QObject::tr("Click on a floor to add an alarm. Esc ends."));
    add_tool(Adding::Fires, "fire", QObject::tr("Add f&ire"), Qt::Key_I,
             QObject::tr("Click on a floor to add a fire. Esc ends."));
    add_tool(Adding::SmokeZones, "smoke", QObject::tr("Draw s&moke"), Qt::Key_M,
             QObject::tr("Click each corner, and then the first again. Esc ends."));

    QAction* remove = makeAction("delete", QObject::tr("&Delete"), QKeySequence::Delete, &view);
    remove->setEnabled(false);
    QObject::connect(remove, &QAction::triggered, &view, [&document] {
        removeSelectedAlarm(document);
        removeSelectedHazard(document);
    });
    for (const auto signal : {&Document::selectionChanged, &Document::hazardSelected, &Document::sceneChanged}) {
        QObject::connect(&document, signal, remove, [&document, remove] {
            remove->setEnabled(document.selectedAlarm() != kNone || hasSelectedHazard(document));
        });
    }

    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addActions(tools->actions() << remove);
    toolbar.addActions({undo, redo});
    toolbar.addSeparator();
    toolbar.addActions(tools->actions() << remove);
    toolbar.addSeparator();
    for (QAction* action : {undo, redo, remove}) {
        static_cast<QToolButton*>(toolbar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

}  // namespace earshot
