#include "ui/shell/adding_actions.h"

#include <QActionGroup>

#include "ui/widgets/controls.h"

namespace earshot {

void addAddingActions(BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status) {
    using Adding = ViewTool::Adding;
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

    menu.addActions(tools->actions());
    toolbar.addActions(tools->actions());
    toolbar.addSeparator();
    showIconsOnly(toolbar, {tools->actions().front()});
}

}  // namespace earshot
