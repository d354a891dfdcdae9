// The main window's Add menu, context menus and command search.

#include <QMenuBar>
#include <QStatusBar>

#include "ui/document/hazard_edits.h"
#include "ui/document/selection_edits.h"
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
        fillAddMenu(menu, document_.catalogue(), [this](const LibraryEntry& entry) { place(entry.fragment); });
        menu.addAction(earthquake);
        menu.menuAction()->setEnabled(true);
        button->setEnabled(true);
    });
}

void MainWindow::place(const Scene& fragment) {
    if (workspaces_->current() == Workspace::Draw) {
        draw_actions_->stamp(fragment, false);
        return;
    }
    workspaces_->enter(Workspace::Simulate);
    findChild<QAction*>("select")->trigger();
    view_->tool().placeNext(fragment);
    statusBar()->showMessage(tr("Click on a floor to put it there. Esc ends."));
}

void MainWindow::showContextMenu(QPoint at_px, const std::optional<ProbePoint>& point) {
    auto* menu = new QMenu(this);
    menu->setObjectName("context-menu");
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    if (const Items& selection = document_.selection(); document_.selectedIndex(ItemKind::Viewpoint) != kNone) {
        menu->addAction(tr("Go to the viewpoint"), this, [this, item = selection[0]] { jumpTo(item); });
        for (const char* name : {"update-viewpoint", "viewpoint-earlier", "viewpoint-later"}) {
            menu->addAction(findChild<QAction*>(name));
        }
    } else if (selection.size() == 1 && storeyOf(document_.scene(), selection[0]) != kNone) {
        menu->addAction(tr("Show in the view"), this, [this, item = selection[0]] { jumpTo(item); });
        menu->addAction(tr("Show in Draw"), this, [this, item = selection[0]] {
            workspaces_->enter(Workspace::Draw);
            jumpTo(item);
        });
    }
    if (auto* remove = findChild<QAction*>("delete"); remove->isEnabled()) {
        menu->addAction(remove);
    }
    if (const Items room = roomAtPoint(document_.scene(), point); !room.empty()) {
        menu->addAction(tr("Edit the room"), this, [this, room] { document_.select(room); });
    }
    menu->addSeparator();
    fillAddMenu(*menu->addMenu(icon("add"), point ? tr("Add here") : tr("Add")), document_.catalogue(),
                [this, point](const LibraryEntry& entry) {
                    point ? addFragment(document_, entry.fragment, point->storey, earshot::plan(point->at))
                          : place(entry.fragment);
                });
    menu->popup(at_px);
}

void MainWindow::jumpTo(const Item& item) {
    if (!exists(document_.scene(), item)) {
        return;
    }
    document_.setFilter(document_.filter().showing(document_.scene(), item));
    if (workspaces_->current() == Workspace::Draw && item.kind != ItemKind::Viewpoint) {
        plan_->jumpTo(item);
        return;
    }
    workspaces_->enter(Workspace::Simulate);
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
