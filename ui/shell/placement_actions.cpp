#include "ui/shell/placement_actions.h"

#include <QActionGroup>

#include "ui/widgets/controls.h"

namespace earshot {

void addPlacementActions(BuildingView& view, QMenu& menu, QToolBar& toolbar, QStatusBar& status) {
    using PlacementMode = ViewTool::PlacementMode;
    auto* tools = new QActionGroup(&view);
    const auto add_tool = [&](PlacementMode placement_mode, const QString& name, const QString& text, Qt::Key key,
                              const QString& hint) {
        QAction* action = tools->addAction(makeAction(name, text, key, &view));
        action->setCheckable(true);
        action->setChecked(placement_mode == PlacementMode::Nothing);
        QObject::connect(action, &QAction::triggered, &view, [&view, &status, placement_mode, hint] {
            view.tool().cancelDrag();
            view.setPlacementMode(placement_mode);
            status.showMessage(hint);
        });
    };
    add_tool(PlacementMode::Nothing, "select", QObject::tr("&Select"), Qt::Key_Escape, {});
    add_tool(PlacementMode::Alarms, "alarm", QObject::tr("&Add alarm"), Qt::Key_A,
             QObject::tr("Click on a floor to add an alarm. Esc ends."));
    add_tool(PlacementMode::Fires, "fire", QObject::tr("Add f&ire"), Qt::Key_I,
             QObject::tr("Click on a floor to add a fire. Esc ends."));
    add_tool(PlacementMode::SmokeZones, "smoke", QObject::tr("Draw s&moke"), Qt::Key_M,
             QObject::tr("Click each corner, and then the first again. Esc ends."));

    menu.addActions(tools->actions());
    toolbar.addActions(tools->actions());
    toolbar.addSeparator();
    showIconsOnly(toolbar, {tools->actions().front()});
}

}  // namespace earshot
