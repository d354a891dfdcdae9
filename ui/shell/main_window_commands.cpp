// The main window's Add menu, context menus and command search.

#include <QMenuBar>

#include "ui/document/selection_edits.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/features/project/add_menu.h"
#include "ui/shell/command_search.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

void MainWindow::addAddMenu(QMenu& menu, QToolBar& toolbar) {
    QAction* earthquake = menu.addAction(tr("&Earthquake"), this, [this] {
        document_.editAndSelect(tr("Add earthquake"), [](Scene& scene) {
            std::vector<Earthquake> all = scene.earthquakes;
            all.push_back({.id = unusedId(all, "earthquake")});
            assign(scene, &Scene::earthquakes, all);
            return Items{Item{}};
        });
        inspector_->properties().expand({"earthquakes", std::to_string(document_.scene().earthquakes.size())});
    });
    earthquake->setObjectName("add-earthquake");
    auto* button = new QToolButton;
    button->setObjectName("add-object");
    button->setText(tr("Add"));
    button->setToolTip(tr("Add occupants, a device, furniture or a hazard"));
    button->setIcon(icon("add"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(&menu);
    toolbar.addWidget(button);
    button->setEnabled(false);
    menu.menuAction()->setEnabled(false);
    connect(&document_, &Document::opened, this, [this, &menu, button, earthquake] {
        fillAddMenu(menu, document_.catalogue(), [this](const LibraryEntry& entry) { place(entry.fragment, true); });
        menu.addAction(earthquake);
        menu.menuAction()->setEnabled(true);
        button->setEnabled(true);
    });
}

void MainWindow::place(const Scene& fragment, bool is_once) {
    enterEditingView();
    draw_actions_->stamp(fragment, is_once);
}

void MainWindow::showContextMenu(QPoint at_px, const std::optional<ProbePoint>& point) {
    auto* menu = new QMenu(this);
    menu->setObjectName("context-menu");
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    fillAddMenu(*menu->addMenu(icon("add"), point ? tr("Add here") : tr("Add")), document_.catalogue(),
                [this, point](const LibraryEntry& entry) {
                    if (!point) {
                        place(entry.fragment, true);
                        return;
                    }
                    active_tool_.setStorey(point->storey);
                    active_tool_.point(PointerEvent::Action::Press, {earshot::plan(point->at)},
                                       makeStampTool(active_tool_.context(), entry.fragment, true).get());
                });
    menu->addSeparator();
    if (const Items& selection = document_.selection(); document_.selectedIndex(ItemKind::Viewpoint) != kNone) {
        menu->addAction(tr("Go to the viewpoint"), this, [this, item = selection[0]] { jumpTo(item); });
        for (const char* name : {"update-viewpoint", "viewpoint-earlier", "viewpoint-later"}) {
            menu->addAction(findChild<QAction*>(name));
        }
    } else if (selection.size() == 1 && storeyOf(document_.scene(), selection[0]) != kNone) {
        for (const auto& [workspace, text] :
             {std::pair{Workspace::View3d, tr("Show in 3D")}, {Workspace::Plan, tr("Show in the plan")}}) {
            menu->addAction(text, this, [this, view = workspace, item = selection[0]] {
                workspaces_->enter(view);
                jumpTo(item);
            });
        }
    }
    menu->addSeparator();
    const bool has_place = !boundsOf(document_.scene(), movableSelection(document_)).empty();
    const QStringList names = has_place ? QStringList{"cut",       "copy",        "paste", "duplicate", "repeat",
                                                      "turn-left", "flip-across", "join",  "delete"}
                                        : QStringList{"paste", "delete"};
    for (const QString& name : names) {
        if (auto* action = findChild<QAction*>(name); action->isEnabled()) {
            menu->addAction(action);
        }
    }
    if (const Items room = roomAtPoint(document_.scene(), point); !room.empty() && room != document_.selection()) {
        menu->addAction(tr("Edit the room"), this, [this, room] { document_.select(room); });
    }
    menu->popup(at_px);
}

void MainWindow::jumpTo(const Item& item) {
    if (!exists(document_.scene(), item)) {
        return;
    }
    document_.setFilter(document_.filter().showing(document_.scene(), item));
    if (workspaces_->current() == Workspace::Plan && item.kind != ItemKind::Viewpoint) {
        plan_->jumpTo(item);
        return;
    }
    workspaces_->enter(Workspace::View3d);
    document_.select({item});
    const Index storey = storeyOf(document_.scene(), item);
    if (item.kind == ItemKind::Viewpoint) {
        view_->showViewpoint(document_.scene().viewpoints[item.index]);
    } else if (const Box bounds = boundsOf(document_.scene(), {item}); storey != kNone && !bounds.empty()) {
        view_->jumpTo({storey, raised(bounds.centre(), 0)});
    }
}

void MainWindow::showCommandSearch() {
    std::vector<SearchCommand> commands = commandsOfActions(menuBar()->actions());
    for (const VariantKind& kind : kVariantKinds) {
        for (const std::string& id :
             document_.isOpen() ? variantIds(document_.project(), kind) : std::vector<std::string>()) {
            CaseId wanted = document_.scene().case_id;
            wanted.*kind.selected = id;
            commands.push_back(
                {toQt(id), capitalised(toQt(kind.name)), {}, [this, wanted] { document_.showCase(wanted); }});
        }
    }
    for (const Item& item : itemsOf(document_.scene())) {
        commands.push_back(
            {toQt(nameOf(document_.scene(), item)), capitalised(toQt(nameOf(item.kind))), {}, [this, item] {
                 jumpTo(item);
             }});
    }
    new CommandSearch(*this, std::move(commands));
}

}  // namespace earshot
