// The menus and the toolbar of the main window.

#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolButton>

#include "ui/features/alarms/coverage_panel.h"
#include "ui/features/drawing/selection_actions.h"
#include "ui/features/project/case_selector.h"
#include "ui/features/project/filter_actions.h"
#include "ui/features/run/run_panel.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/results_panel.h"
#include "ui/shell/theme.h"
#include "ui/shell/view_actions.h"
#include "ui/widgets/preferences.h"

namespace earshot {
namespace {

/// Calls `work`, and returns the actions that it adds to these menus and toolbars.
QList<QAction*> actionsAddedTo(const QList<QWidget*>& holders, const std::function<void()>& work) {
    const auto gather = [&holders] {
        QList<QAction*> all;
        for (const QWidget* holder : holders) {
            all << holder->actions();
        }
        return all;
    };
    const QList<QAction*> before = gather();
    work();
    QList<QAction*> added = gather();
    added.removeIf([&before](const QAction* action) { return before.contains(action); });
    return added;
}

}  // namespace

void MainWindow::addMenus() {
    QToolBar* toolbar = addToolBar(tr("Toolbar"));
    toolbar->setObjectName("toolbar");
    toolbar->setMovable(false);
    toolbar->setIconSize({18, 18});
    toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolbar->toggleViewAction()->setVisible(false);
    addFileActions(*menuBar()->addMenu(tr("&File")), *toolbar);
    QMenu* edit_menu = menuBar()->addMenu(tr("&Edit"));
    QMenu* add_menu = menuBar()->addMenu(tr("&Add"));
    QMenu* draw_menu = menuBar()->addMenu(tr("&Draw"));
    QMenu* view_menu = menuBar()->addMenu(tr("&View"));
    const auto* selection_actions = new SelectionActions(active_tool_, *draw_actions_, *edit_menu, *toolbar);
    QAction* drill = addWorkspaceActions(*view_menu, *toolbar);
    addAddMenu(*add_menu, *toolbar);

    draw_actions_->addTo(*draw_menu, *view_menu, *toolbar);
    workspaces_->addActions({Workspace::Plan, Workspace::View3d},
                            draw_actions_->all() + selection_actions->planActions());
    workspaces_->addActions({Workspace::View3d}, actionsAddedTo({view_menu, toolbar}, [&] {
                                auto* views = new ViewActions(document_, *view_, *view_menu, *toolbar);
                                connect(draw_actions_, &DrawActions::storeyChosen, views, [this, views] {
                                    view_->isVisible() ? views->isolateStorey() : plan_->setFocus();
                                });
                            }));
    addZoomActions(*view_menu, *toolbar);
    draw_actions_->cancel_gesture = [this] { return view_->tool().cancelAiming(); };
    connect(draw_actions_, &DrawActions::planRequested, this, [this] { workspaces_->enter(Workspace::Plan); });
    connect(draw_actions_, &DrawActions::underlayAdded, plan_, &PlanView::fit);
    edit_menu->addAction(coverage_panel_->suggestAction());
    addFilterActions(document_, *view_menu);
    addLookActions(*view_menu);

    addRunButtons(*toolbar, drill);
    menuBar()->addMenu(system_menu_);
    menuBar()->addMenu(tr("&Run"))->addActions(run_panel_->runActions());
    menuBar()->addMenu(results_->menu())->setEnabled(false);
    connect(&document_, &Document::opened, this, [this] { results_->menu()->menuAction()->setEnabled(true); });
    QMenu* help_menu = menuBar()->addMenu(tr("&Help"));
    QAction* search = makeAction("search", tr("&Search…"), Qt::CTRL | Qt::Key_K, this);
    connect(search, &QAction::triggered, this, &MainWindow::showCommandSearch);
    help_menu->addAction(search);
    help_menu
        ->addAction(tr("&Tutorial"), QKeySequence::HelpContents, this,
                    [this] { showManual(*this, "docs/tutorial.md"); })
        ->setObjectName("tutorial");
    help_menu->addAction(tr("&Manual"), this, [this] { showManual(*this, "README.md"); });
    help_menu->addAction(tr("&About Earshot"), this, &MainWindow::showAbout);

    auto* cases = new QWidget(menuBar());
    auto* row = new QHBoxLayout(cases);
    row->setContentsMargins(0, 2, 8, 0);
    row->setSpacing(16);
    auto* search_button = new QToolButton;
    search_button->setDefaultAction(search);
    search_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    search_button->setStyleSheet("padding: 1px 4px");
    row->addWidget(search_button);
    for (const VariantKind& kind : kVariantKinds) {
        row->addWidget(new CaseSelector(document_, kind));
    }
    menuBar()->setCornerWidget(cases);
}

// The button of the drill is on the right, so that nothing shifts when it appears.
void MainWindow::addRunButtons(QToolBar& toolbar, QAction* drill) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolbar.addWidget(space);
    auto* drill_button = new QToolButton;
    drill_button->setDefaultAction(drill);
    drill_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto show_if_used = [this, holder = toolbar.addWidget(drill_button)] {
        const Scene& scene = document_.scene();
        holder->setVisible(workspaces_->current() == Workspace::Drill || !scene.earthquakes.empty() ||
                           !scene.triggers.empty() || !scene.extinguishers.empty());
    };
    connect(&document_, &Document::sceneChanged, this, show_if_used);
    connect(workspaces_, &Workspaces::entered, this, show_if_used);
    show_if_used();
    toolbar.addAction(run_panel_->runActions().front());
    toolbar.widgetForAction(run_panel_->runActions().front())->setObjectName("play");
}

void MainWindow::addZoomActions(QMenu& menu, QToolBar& toolbar) {
    constexpr double kZoomStep = 1.4;
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, auto apply) {
        QAction* action = makeAction(name, text, key, this);
        connect(action, &QAction::triggered, this, [this, apply] { plan_->isVisible() ? apply(plan_) : apply(view_); });
        return action;
    };
    const QList<QAction*> actions{
        add("zoom-in", tr("Zoom &in"), {}, [](auto* view) { view->zoom(kZoomStep); }),
        add("zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut, [](auto* view) { view->zoom(1 / kZoomStep); }),
        add("fit", tr("&Fit"), Qt::Key_F, [](auto* view) { view->fit(); })};
    actions.front()->setShortcuts({QKeySequence(QKeySequence::ZoomIn), Qt::CTRL | Qt::Key_Equal});
    menu.addActions(actions);
    toolbar.addAction(actions.back());
    showIconsOnly(toolbar, {actions.back()});
    workspaces_->addActions({Workspace::Plan, Workspace::View3d}, actions);
}

void MainWindow::addFileActions(QMenu& menu, QToolBar& toolbar) {
    file_actions_ = new FileActions(document_, *this, menu, toolbar);
    connect(file_actions_, &FileActions::imported, this, &MainWindow::startReview);
    const auto* outputs = new ExportActions({document_, floor_map_, study_, active_tool_, *view_, *workspaces_}, *this);
    menu.addSeparator();
    menu.addActions(outputs->documents());
    toolbar.addAction(outputs->reportAction());
    showIconsOnly(toolbar, {outputs->reportAction()});
    QMenu* exports = menu.addMenu(icon("export"), tr("&Export"));
    exports->addActions(outputs->exports());
    exports->addAction(coverage_panel_->exportAction());
    exports->addActions(run_panel_->exportActions());
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);
}

QAction* MainWindow::addWorkspaceActions(QMenu& menu, QToolBar& toolbar) {
    auto* group = new QActionGroup(this);
    group->setEnabled(false);
    for (const auto& [workspace, action] :
         {std::pair{Workspace::Plan, makeAction("draw", tr("&Plan"), Qt::CTRL | Qt::Key_1, this)},
          {Workspace::View3d, makeAction("simulate", tr("&3D"), Qt::CTRL | Qt::Key_2, this)},
          {Workspace::Study, makeAction("study", tr("St&udy"), Qt::CTRL | Qt::Key_3, this)},
          {Workspace::Drill, makeAction("drill", tr("D&rill"), Qt::CTRL | Qt::Key_4, this)}}) {
        group->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, own = workspace] { workspaces_->enter(own); });
        connect(workspaces_, &Workspaces::entered, action, [this, group, own = workspace, button = action] {
            group->setEnabled(true);
            button->setChecked(workspaces_->current() == own);
        });
    }
    menu.addActions(group->actions());
    menu.addSeparator();
    toolbar.addSeparator();
    toolbar.addActions(group->actions().first(3));
    toolbar.addSeparator();
    return group->actions().back();
}

void MainWindow::addLookActions(QMenu& menu) {
    menu.addSeparator();
    QAction* feet = menu.addAction(tr("Feet a&nd inches"), this, [this](bool is_on) {
        const UnitSystem units = is_on ? UnitSystem::Imperial : UnitSystem::Metric;
        Preferences::setUnitsOfNewProjects(units);
        document_.edit(tr("Change units"), [units](Scene& scene) { assign(scene, &Scene::units, units); });
    });
    QAction* dark = menu.addAction(tr("Dar&k theme"), this, [](bool is_on) {
        Preferences::instance().setDark(is_on);
        applyTheme();
    });
    for (const auto& [action, name] : {std::pair{feet, "feet"}, {dark, "dark"}}) {
        action->setObjectName(name);
        action->setCheckable(true);
    }
    dark->setChecked(Preferences::instance().isDark());
    feet->setEnabled(false);
    connect(&document_, &Document::sceneChanged, feet, [this, feet] {
        feet->setEnabled(true);
        feet->setChecked(document_.scene().units == UnitSystem::Imperial);
    });
    QMenu* panels = menu.addMenu(tr("Pan&els"));
    panels->setEnabled(false);
    connect(workspaces_, &Workspaces::entered, panels, [panels] { panels->setEnabled(true); });
    for (QDockWidget* dock : workspaces_->docks()) {
        panels->addAction(dock->toggleViewAction());
    }
    panels->addSeparator();
    panels->addAction(tr("&Reset the layout"), workspaces_, &Workspaces::resetLayout);
}

}  // namespace earshot
